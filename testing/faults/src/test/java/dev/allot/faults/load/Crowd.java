package dev.allot.faults.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Clients that write all the time. They keep to a pace, which leaves the cores room to restart servers. */
public final class Crowd implements AutoCloseable {
    private static final int SINGLE_CLIENTS = 16;
    private static final int SINGLE_STEPS_PER_SECOND = 80;
    private static final int BULK_CLIENTS = 3;
    private static final int BULK_STEPS = 200;
    /** A client that was held up hurries for at most this long. */
    private static final Duration CATCH_UP = Duration.ofSeconds(3);

    private final Caller caller;
    private final List<CompletableFuture<Void>> clients = new ArrayList<>();
    private volatile boolean stopping;
    private volatile boolean hurrying;

    public Crowd(Caller caller, long seed, int bulkStepsPerSecond) {
        this.caller = caller;
        Random seeds = new Random(seed);
        String name = "m" + Long.toString(seeds.nextInt(1 << 20), Character.MAX_RADIX);
        for (int number = 0; number < SINGLE_CLIENTS + BULK_CLIENTS; number++) {
            Shopper shopper = new Shopper(name + "-" + number, seeds.nextLong());
            Runnable client = number < SINGLE_CLIENTS
                    ? () -> run(shopper, shopper::single, (double) SINGLE_STEPS_PER_SECOND / SINGLE_CLIENTS)
                    : () -> run(shopper, () -> shopper.bulk(BULK_STEPS), (double) bulkStepsPerSecond / BULK_CLIENTS);
            clients.add(Threads.start(client));
        }
    }

    /** Drops the pace until that many steps are settled. */
    public void hurryTo(long steps) {
        hurrying = true;
        while (caller.settled() < steps && clients.stream().noneMatch(CompletableFuture::isDone)) {
            Threads.sleep(Duration.ofMillis(100));
        }
        hurrying = false;
    }

    /** Returns when every request that was sent has its answer. */
    @Override
    public void close() {
        stopping = true;
        clients.forEach(CompletableFuture::join);
    }

    private void run(Shopper shopper, Supplier<Request> requests, double stepsPerSecond) {
        long due = System.nanoTime();
        while (!stopping) {
            Request request = requests.get();
            List<Operation> operations = caller.settle(request);
            operations.forEach(shopper::learn);
            if (shopper.repeats()) {
                caller.again(
                        request,
                        new Attempt(operations.stream().map(Operation::result).toList(), false, Duration.ZERO));
            }
            long now = System.nanoTime();
            due = hurrying
                    ? now
                    : Math.max(now - CATCH_UP.toNanos(), due + (long) (operations.size() * 1e9 / stepsPerSecond));
            Threads.sleep(Duration.ofNanos(due - now));
        }
    }
}
