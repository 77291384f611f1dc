package dev.allot.codes.internal;

import dev.allot.codes.Code;
import dev.allot.codes.CodeStatus;
import dev.allot.kernel.Row;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A code and its claim, if it has one. */
record StoredCode(long id, String text, @Nullable Holding holding) {

    /** A claim; {@code nth} counts the member's claims in a pool that limits them. */
    record Holding(
            String member,
            @Nullable String reference,
            @Nullable Long nth,
            Instant claimedAt,
            @Nullable Instant redeemedAt) {

        Holding redeemed(Instant now) {
            return new Holding(member, reference, nth, claimedAt, now);
        }
    }

    /** Reads a row of {@code code} with the columns of its {@code claim}. */
    static StoredCode from(Row row) {
        String member = row.textOrNull("member");
        Holding holding = member == null
                ? null
                : new Holding(
                        member,
                        row.textOrNull("reference"),
                        row.numberOrNull("nth"),
                        row.time("claimed_at"),
                        row.timeOrNull("redeemed_at"));
        return new StoredCode(
                row.number("id"), Objects.requireNonNullElse(row.textOrNull("spelling"), row.text("code")), holding);
    }

    StoredCode with(Holding changed) {
        return new StoredCode(id, text, changed);
    }

    /** The claim of a code that is known to have one. */
    Holding held() {
        return Objects.requireNonNull(holding);
    }

    Code view(String pool) {
        String batch = Long.toString(CodeIds.batchOf(id));
        if (holding == null) {
            return new Code(text, CodeStatus.AVAILABLE, null, null, pool, batch, null, null);
        }
        CodeStatus status = holding.redeemedAt() == null ? CodeStatus.CLAIMED : CodeStatus.REDEEMED;
        return new Code(
                text,
                status,
                holding.member(),
                holding.reference(),
                pool,
                batch,
                holding.claimedAt(),
                holding.redeemedAt());
    }

    /** Leaves the code out, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "StoredCode[id=" + id + "]";
    }
}
