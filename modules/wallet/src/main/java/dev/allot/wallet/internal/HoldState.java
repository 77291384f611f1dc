package dev.allot.wallet.internal;

import dev.allot.kernel.Row;
import dev.allot.wallet.Hold;
import dev.allot.wallet.PlaceHold;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code hold}.
 *
 * @param entry the number of the capture's entry
 */
record HoldState(
        Serial serial,
        Funds funds,
        @Nullable String reference,
        @Nullable String note,
        Instant createdAt,
        Instant expiresAt,
        Hold.Status status,
        long captured,
        @Nullable Long entry) {

    static HoldState of(Row row) {
        return new HoldState(
                Serial.of(row),
                Funds.parse(row.number("amount"), row.textOrNull("expiring")),
                row.textOrNull("reference"),
                row.textOrNull("note"),
                row.time("created_at"),
                row.time("expires_at"),
                Hold.Status.valueOf(row.text("status").toUpperCase(Locale.ROOT)),
                row.number("captured"),
                row.numberOrNull("entry"));
    }

    boolean isDue(Instant now) {
        return status == Hold.Status.OPEN && !expiresAt.isAfter(now);
    }

    HoldState closed(Hold.Status how, long spent, @Nullable Long capture) {
        return new HoldState(serial, funds, reference, note, createdAt, expiresAt, how, spent, capture);
    }

    PlaceHold.Placed placed() {
        return new PlaceHold.Placed(serial.holdId(), funds.amount(), expiresAt);
    }

    Hold view(String wallet) {
        return new Hold(
                serial.holdId(),
                wallet,
                status,
                funds.amount(),
                captured,
                serial.transactionId(entry),
                reference,
                note,
                createdAt,
                expiresAt);
    }
}
