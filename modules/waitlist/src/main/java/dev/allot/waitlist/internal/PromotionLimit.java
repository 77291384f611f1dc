package dev.allot.waitlist.internal;

import dev.allot.kernel.Problem;

/** Promotions commit with their cause, so one transaction holds them all in memory, and their number has a limit. */
final class PromotionLimit {
    private static final long MOST = 120_000;

    static final Problem EXCEEDED = Problem.tooLarge(
            "One request promotes at most " + MOST + " entries. Start with a lower capacity and raise it in steps.");

    private long promoted;

    /** A forecast that reads nothing, and so takes every party for one seat. */
    static boolean mayBeExceeded(OpenList list, long seatsToGive) {
        return Math.min(seatsToGive, list.line().size()) > MOST;
    }

    /** Beyond the limit this rolls the batch back. Its commands then run one by one, and the cause fails alone. */
    void count() {
        if (++promoted > MOST) {
            throw EXCEEDED.exception();
        }
    }
}
