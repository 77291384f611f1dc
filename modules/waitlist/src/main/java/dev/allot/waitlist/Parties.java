package dev.allot.waitlist;

import dev.allot.waitlist.internal.Words;

/** What happens when the party at the head of the line needs more seats than are free. */
public enum Parties {
    /** Everyone waits behind it, unless it exceeds the whole capacity. */
    STRICT,
    /** It is passed, and keeps its place. */
    SKIP;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
