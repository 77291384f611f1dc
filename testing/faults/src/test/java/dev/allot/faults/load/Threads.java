package dev.allot.faults.load;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Threads that never keep the JVM from ending. */
public final class Threads {
    public static final Executor SHARED = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "faults");
        thread.setDaemon(true);
        return thread;
    });

    private Threads() {}

    public static CompletableFuture<Void> start(Runnable work) {
        return CompletableFuture.runAsync(work, SHARED);
    }

    public static void sleep(Duration time) {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
