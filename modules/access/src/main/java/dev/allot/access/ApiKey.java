package dev.allot.access;

import dev.allot.kernel.Secretive;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param key the secret itself, only in the first answer to the request that made it */
public record ApiKey(
        String id,
        String name,
        Role role,
        Instant createdAt,
        @Nullable String key) implements Secretive {

    @Override
    public ApiKey withoutSecret() {
        return new ApiKey(id, name, role, createdAt, null);
    }
}
