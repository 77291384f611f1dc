package dev.allot.wallet;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Funds set aside, and what became of them.
 *
 * @param transaction the capture's
 */
public record Hold(
        String id,
        String wallet,
        Status status,
        long amount,
        long captured,
        @Nullable String transaction,
        @Nullable String reference,
        @Nullable String note,
        Instant createdAt,
        Instant expiresAt) {

    /** A hold leaves {@code OPEN} once. */
    public enum Status {
        OPEN,
        CAPTURED,
        RELEASED,
        EXPIRED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
