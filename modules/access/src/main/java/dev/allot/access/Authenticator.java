package dev.allot.access;

import dev.allot.access.internal.KnownKeys;
import dev.allot.kernel.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;

/** Turns a bearer credential into a caller. */
@ApplicationScoped
public class Authenticator {
    @Inject
    Database database;

    public Optional<Caller> authenticate(String credential) {
        return KnownKeys.find(credential, database);
    }
}
