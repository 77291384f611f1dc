package dev.allot.embedded;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Set;
import org.apache.activemq.artemis.core.security.CheckType;
import org.apache.activemq.artemis.core.security.Role;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;
import org.apache.activemq.artemis.spi.core.security.ActiveMQSecurityManager3;
import org.jspecify.annotations.Nullable;

/** The embedded broker's two users, and what each may do. Nobody may do anything outside the topic. */
final class BrokerAccess implements ActiveMQSecurityManager3 {
    private static final Map<String, Set<CheckType>> RIGHTS = Map.of(
            Broker.PUBLISHER,
            Set.of(CheckType.SEND),
            Broker.SUBSCRIBER,
            Set.of(
                    CheckType.CONSUME,
                    CheckType.BROWSE,
                    CheckType.CREATE_DURABLE_QUEUE,
                    CheckType.DELETE_DURABLE_QUEUE,
                    CheckType.CREATE_NON_DURABLE_QUEUE,
                    CheckType.DELETE_NON_DURABLE_QUEUE));

    private final Map<String, String> passwords;

    BrokerAccess(String publisherPassword, String subscriberPassword) {
        passwords = Map.of(Broker.PUBLISHER, publisherPassword, Broker.SUBSCRIBER, subscriberPassword);
    }

    @Override
    public boolean validateUser(@Nullable String user, @Nullable String password) {
        String expected = user == null ? null : passwords.get(user);
        return expected != null
                && password != null
                && MessageDigest.isEqual(
                        password.getBytes(StandardCharsets.UTF_8), expected.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public @Nullable String validateUser(String user, String password, RemotingConnection connection) {
        return validateUser(user, password) ? user : null;
    }

    @Override
    public boolean validateUserAndRole(String user, String password, Set<Role> roles, CheckType action) {
        return validateUser(user, password)
                && RIGHTS.getOrDefault(user, Set.of()).contains(action);
    }

    @Override
    public @Nullable String validateUserAndRole(
            String user,
            String password,
            Set<Role> roles,
            CheckType action,
            String address,
            RemotingConnection connection) {
        boolean onTopic = address.equals(Broker.TOPIC) || address.startsWith(Broker.TOPIC + "::");
        return onTopic && validateUserAndRole(user, password, roles, action) ? user : null;
    }
}
