package dev.allot.wallet.internal;

import dev.allot.kernel.Row;

/**
 * An entry with what has become of it.
 *
 * @param deposit whether it was stored as the payment for an unconfirmed seat
 */
record Posted(Entry entry, long refunded, boolean deposit) {
    static Posted of(Row row) {
        return new Posted(Entry.of(row), row.number("refunded"), row.flag("deposit"));
    }

    long unrefunded() {
        return entry.funds().amount() - refunded;
    }

    long refundable() {
        return entry.cause().kind().isRefundable() && !deposit ? unrefunded() : 0;
    }
}
