package dev.allot.codes;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One code of a pool.
 *
 * @param code null if the caller may not see it
 * @param batch the import or generation that added it
 */
public record Code(
        @Nullable String code,
        CodeStatus status,
        @Nullable String member,
        @Nullable String reference,
        String pool,
        String batch,
        @Nullable Instant claimedAt,
        @Nullable Instant redeemedAt) {

    public Code withoutCode() {
        return new Code(null, status, member, reference, pool, batch, claimedAt, redeemedAt);
    }

    /** Leaves the code out, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Code[pool=" + pool + ", status=" + status + ", member=" + member + "]";
    }
}
