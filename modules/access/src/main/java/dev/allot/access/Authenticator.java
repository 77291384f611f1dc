package dev.allot.access;

import dev.allot.access.internal.KnownKeys;
import dev.allot.access.internal.MemberTokens;
import dev.allot.kernel.Database;
import dev.allot.kernel.Started;
import dev.allot.kernel.config.Variables;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Optional;

/** Turns a bearer credential into a caller. */
@ApplicationScoped
public class Authenticator {
    private Optional<MemberTokens> tokens = Optional.empty();

    @Inject
    Variables variables;

    @Inject
    Database database;

    @PostConstruct
    void configure() {
        tokens = MemberTokens.configured(variables);
    }

    /** Being an observer makes this bean, and so a faulty setting, come up at deployment. */
    void start(@Observes Started started) {}

    public Optional<Caller> authenticate(String credential) {
        // A token starts with the Base64 of a brace and a quote. An operator's own admin key might too.
        Optional<Caller> member =
                credential.startsWith("ey") ? tokens.flatMap(check -> check.member(credential)) : Optional.empty();
        return member.or(() -> KnownKeys.find(credential, database));
    }
}
