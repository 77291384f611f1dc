package dev.allot.kernel.read;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * The time that reads may take for each batch of writes. Readers who ask without pause then slow down, instead of the
 * writers. While nothing is being written there is no limit.
 */
final class ReadShare {
    /** With a batch that takes a few milliseconds, writes keep about half of a saturated node. */
    private static final long NANOS_A_PROCESSOR = TimeUnit.MILLISECONDS.toNanos(3);

    /** What the container spends on taking a request in, which the reading thread does not see. */
    private static final long NANOS_A_REQUEST = TimeUnit.MICROSECONDS.toNanos(60);

    /** A batch that takes longer is waiting for something, and leaves the processors to the reads. */
    private static final long LONGEST_WAIT_MILLIS = 20;

    private final BooleanSupplier writing;
    private final long turn;
    private long left;

    ReadShare(BooleanSupplier writing, int processors) {
        this.writing = writing;
        this.turn = NANOS_A_PROCESSOR * processors;
        this.left = turn;
    }

    /** Waits for the reads' turn, runs them, and counts their time. */
    void spend(int requests, Runnable reads) {
        awaitTurn();
        long began = System.nanoTime();
        try {
            reads.run();
        } finally {
            charge(System.nanoTime() - began + requests * NANOS_A_REQUEST);
        }
    }

    synchronized void renew() {
        boolean spent = left <= 0;
        left = Math.min(turn, left + turn);
        if (spent) {
            notifyAll();
        }
    }

    private synchronized void awaitTurn() {
        try {
            while (left <= 0 && writing.getAsBoolean()) {
                long before = left;
                wait(LONGEST_WAIT_MILLIS);
                if (left <= before) {
                    renew();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A debt is carried for one turn only, so that one slow read does not stop all the others. */
    private synchronized void charge(long nanos) {
        left = Math.max(-turn, left - nanos);
    }
}
