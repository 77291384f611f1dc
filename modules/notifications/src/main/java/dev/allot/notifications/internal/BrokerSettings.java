package dev.allot.notifications.internal;

import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.config.spi.ConfigSource;
import org.jspecify.annotations.Nullable;

/**
 * What Payara fills into {@link BrokerFactory}'s annotation. System properties would do that too, but they show in
 * diagnostic dumps, and both the login and the connector's options may hold a password.
 */
public final class BrokerSettings implements ConfigSource {
    static final String CONNECTOR = "allot.broker.connector";
    static final String USER = "allot.broker.sign-on.user";
    static final String PASSWORD = "allot.broker.sign-on.password";

    /** Static, as Payara makes the instance. */
    private static volatile Map<String, String> values = Map.of();

    static void set(String connector, String user, String password) {
        values = Map.of(CONNECTOR, connector, USER, user, PASSWORD, password);
    }

    @Override
    public @Nullable String getValue(String name) {
        String value = values.get(name);
        // Unescaped, this would start an expression.
        return value == null ? null : value.replace("${", "\\${");
    }

    /** None, so that a listing of the configuration shows no password. */
    @Override
    public Set<String> getPropertyNames() {
        return Set.of();
    }

    @Override
    public String getName() {
        return "allot-broker";
    }
}
