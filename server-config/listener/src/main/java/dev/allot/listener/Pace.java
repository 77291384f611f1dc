package dev.allot.listener;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** How fast one request has been arriving, from its first byte. */
final class Pace {
    private static final long HEAD_SECONDS = 10;

    /** A backstop, beyond the limits at which the application itself answers 408. */
    private static final long BODY_SECONDS = 40;

    private static final long LEAST_BYTES_A_SECOND = 1024;

    private static final long MOST_HEAD_BYTES = 32 * 1024;

    private final long startNanos;
    private final AtomicLong bytes = new AtomicLong();
    private int lastRead;
    private volatile boolean inBody;

    Pace(long startNanos) {
        this.startNanos = startNanos;
    }

    void count(int read) {
        bytes.addAndGet(read);
        lastRead = read;
    }

    void headArrived() {
        inBody = true;
    }

    /** What the parser keeps of a head that is not complete. */
    long unfinishedHeadBytes() {
        // The read that completes a head may bring much of the body too.
        return inBody ? 0 : Math.min(bytes.get(), MOST_HEAD_BYTES);
    }

    /** A large read is never too slow: it shows that the bytes were waiting for the server. */
    boolean isTooSlow(long nowNanos) {
        long allowed =
                TimeUnit.SECONDS.toNanos(inBody ? BODY_SECONDS + bytes.get() / LEAST_BYTES_A_SECOND : HEAD_SECONDS);
        return lastRead < LEAST_BYTES_A_SECOND && nowNanos - startNanos > allowed;
    }
}
