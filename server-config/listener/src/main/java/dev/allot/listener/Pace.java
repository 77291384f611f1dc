package dev.allot.listener;

import java.util.concurrent.TimeUnit;

/** How fast one request has been arriving, from its first byte. */
final class Pace {
    private static final long HEAD_SECONDS = 10;

    /** A backstop, beyond the limits at which the application itself answers 408. */
    private static final long BODY_SECONDS = 40;

    private static final long LEAST_BYTES_A_SECOND = 1024;

    private final long startNanos;
    private long bytes;
    private int lastRead;
    private boolean inBody;

    Pace(long startNanos) {
        this.startNanos = startNanos;
    }

    void count(int read) {
        bytes += read;
        lastRead = read;
    }

    void headArrived() {
        inBody = true;
    }

    /** A large read is never too slow: it shows that the bytes were waiting for the server. */
    boolean isTooSlow(long nowNanos) {
        long allowed = TimeUnit.SECONDS.toNanos(inBody ? BODY_SECONDS + bytes / LEAST_BYTES_A_SECOND : HEAD_SECONDS);
        return lastRead < LEAST_BYTES_A_SECOND && nowNanos - startNanos > allowed;
    }
}
