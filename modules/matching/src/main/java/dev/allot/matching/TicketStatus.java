package dev.allot.matching;

import java.util.Locale;

/** Where a ticket stands. */
public enum TicketStatus {
    WAITING,
    MATCHED,
    /** It was cancelled, or its match was ended. */
    ENDED,
    /** It was not renewed in time, or its match ran out. */
    EXPIRED;

    private final String text = name().toLowerCase(Locale.ROOT);

    public boolean isLive() {
        return this == WAITING || this == MATCHED;
    }

    @Override
    public String toString() {
        return text;
    }
}
