package dev.allot.waitlist;

import dev.allot.waitlist.internal.Words;

/** Where an entry stands. Listings go in this order. */
public enum Status {
    CONFIRMED,
    /** Holds its seats until it accepts, declines or runs out of time. */
    OFFERED,
    WAITING;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
