package dev.allot.listener;

import java.util.concurrent.TimeUnit;

/** How fast one request has been arriving, from its first byte. */
final class Pace {
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long LEAST_BYTES_A_SECOND = 1024;

    private final long startNanos;
    private long bytes;
    private int lastRead;

    Pace(long startNanos) {
        this.startNanos = startNanos;
    }

    void count(int read) {
        bytes += read;
        lastRead = read;
    }

    /** A large read is never too slow: it shows that the bytes were waiting for the server. */
    boolean isTooSlow(long nowNanos) {
        long allowed = GRACE_NANOS + TimeUnit.SECONDS.toNanos(bytes / LEAST_BYTES_A_SECOND);
        return lastRead < LEAST_BYTES_A_SECOND && nowNanos - startNanos > allowed;
    }
}
