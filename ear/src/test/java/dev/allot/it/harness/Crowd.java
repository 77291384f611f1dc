package dev.allot.it.harness;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Clients that arrive at the same moment. */
public final class Crowd {
    private static final long TIMEOUT_SECONDS = 120;

    /** What the client with this index does. */
    public interface Action<T> {
        T run(int index) throws Exception;
    }

    private Crowd() {}

    /** Gives each client a thread, releases them together, and returns their results in index order. */
    public static <T> List<T> of(int clients, Action<T> action) {
        CountDownLatch ready = new CountDownLatch(clients);
        List<CompletableFuture<T>> results = IntStream.range(0, clients)
                .mapToObj(index -> later(() -> {
                    ready.countDown();
                    ready.await();
                    return action.run(index);
                }))
                .toList();
        CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new)).join();
        return results.stream().map(CompletableFuture::join).toList();
    }

    /** How many replies had each status. */
    public static Map<Integer, Long> statuses(Collection<Reply> replies) {
        return replies.stream().collect(Collectors.groupingBy(Reply::status, TreeMap::new, Collectors.counting()));
    }

    /** Starts work that is going to block, such as a request that waits for a parked transaction. */
    public static <T> CompletableFuture<T> later(Callable<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            try {
                result.complete(work.call());
            } catch (Exception | AssertionError e) {
                result.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
        return result.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }
}
