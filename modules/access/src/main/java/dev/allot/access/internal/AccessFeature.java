package dev.allot.access.internal;

import dev.allot.kernel.Database;
import dev.allot.kernel.Feature;
import dev.allot.kernel.Started;
import dev.allot.kernel.config.Variables;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Owns the keys' schema, and stores the operator's first key. */
@ApplicationScoped
public class AccessFeature implements Feature {
    @Inject
    Variables variables;

    @Inject
    Database database;

    @Override
    public String name() {
        return "access";
    }

    void start(@Observes Started started) {
        variables
                .text("ALLOT_ADMIN_KEY")
                .ifPresent(key -> database.transaction(sql -> KeyStore.addFirstKey(sql, key.strip())));
    }
}
