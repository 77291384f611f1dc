package dev.allot.waitlist;

import dev.allot.waitlist.internal.Words;

/** What decides who is next. Arrival breaks ties. */
public enum Order {
    FIFO,
    PRIORITY,
    LOTTERY;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
