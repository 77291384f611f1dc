package dev.allot.access.internal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.allot.access.Caller;
import dev.allot.kernel.Database;
import java.time.Duration;
import java.util.Optional;

/** Remembers valid keys for a second, so that a crowd costs one look-up and a revocation soon reaches every node. */
public final class KnownKeys {
    private static final int CAPACITY = 10_000;

    private static volatile Cache<String, Caller> cache = empty();

    private KnownKeys() {}

    public static Optional<Caller> find(String key, Database database) {
        // Not computed under the cache's lock: with the database down, callers would time out one after another.
        Cache<String, Caller> known = cache;
        Caller cached = known.getIfPresent(key);
        if (cached != null) {
            return Optional.of(cached);
        }
        Optional<Caller> found = database.read(sql -> KeyStore.find(sql, key));
        found.ifPresent(caller -> known.put(key, caller));
        return found;
    }

    /** A new cache, so that a look-up which began before the revocation cannot put the key back. */
    static void forgetAll() {
        cache = empty();
    }

    private static Cache<String, Caller> empty() {
        return Caffeine.newBuilder()
                .maximumSize(CAPACITY)
                .expireAfterWrite(Duration.ofSeconds(1))
                .executor(Runnable::run)
                .build();
    }
}
