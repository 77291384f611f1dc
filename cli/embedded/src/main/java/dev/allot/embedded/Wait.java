package dev.allot.embedded;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Bounded waiting for something that only polling can see. */
final class Wait {
    private static final long POLL_MILLIS = 50;

    private Wait() {}

    /** Returns false if the limit passed first. */
    static boolean until(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) {
                return false;
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new StartFailure("Interrupted while waiting for a server.", e);
            }
        }
        return true;
    }
}
