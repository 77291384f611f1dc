package dev.allot.waitlist;

import dev.allot.waitlist.internal.Words;

/** Why nobody is being promoted. Of several reasons, the first here is given. */
public enum Stall {
    CLOSED,
    PAUSED,
    NOT_DRAWN,
    FULL,
    /** Seats are free, but too few for the head of the line or, under {@code skip}, for any party. */
    PARTY_DOES_NOT_FIT;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
