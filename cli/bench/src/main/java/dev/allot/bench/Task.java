package dev.allot.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Blocking work beside a measurement. It has its own thread: in a pool it might wait for its turn. */
final class Task<T> {
    private final String doing;
    private final CompletableFuture<T> future;

    Task(String doing, Supplier<T> work) {
        this.doing = doing;
        this.future = CompletableFuture.supplyAsync(work, job -> new Thread(job, doing).start());
    }

    boolean isDone() {
        return future.isDone();
    }

    T result() {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw new BenchFailure(doing, e);
        }
    }
}
