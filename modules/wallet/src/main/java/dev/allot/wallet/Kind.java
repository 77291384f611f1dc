package dev.allot.wallet;

import java.util.Locale;

/** What a transaction was. */
public enum Kind {
    CREDIT,
    DEBIT,
    UNLOCK,
    TRANSFER,
    CAPTURE,
    SEAT,
    REFUND,
    EXPIRY;

    /** A seat, moreover, only once it is confirmed. */
    public boolean isRefundable() {
        return this == DEBIT || this == UNLOCK || this == CAPTURE || this == SEAT;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
