package dev.allot.kernel.internal;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Background;
import dev.allot.kernel.Bundle;
import dev.allot.kernel.Command;
import dev.allot.kernel.Database;
import dev.allot.kernel.Env;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.LockOrder;
import dev.allot.kernel.Metrics;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Request;
import dev.allot.kernel.Started;
import dev.allot.kernel.WritePath;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Sends each request to the lane of the first row that it locks, so that requests for one row share a batch. */
@ApplicationScoped
public class Lanes implements WritePath {
    private static final int BATCH_SIZE = 1000;

    /** Each bundle costs round trips of its own while the whole batch's locks are held. */
    private static final int BUNDLE_BATCH_SIZE = 16;

    private static final Duration HELD_ROW_POLL = Duration.ofMillis(25);

    private final int capacity = Env.integer("ALLOT_QUEUE_SIZE", 10_000, 1000, 1_000_000);
    private final int lanesPerKind = Env.integer(
            "ALLOT_LANES", Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() / 4)), 1, 4);

    private final List<Lane> byRow = Stream.generate(() -> new Lane(capacity, BATCH_SIZE))
            .limit((long) LockOrder.values().length * lanesPerKind)
            .toList();
    private final Lane rowless = new Lane(capacity, BATCH_SIZE);
    private final Lane bundles = new Lane(capacity, BUNDLE_BATCH_SIZE);
    private final Lane slow = new Lane(capacity, 1);

    @Inject
    RetryingWriter writer;

    @Inject
    WriteMetrics writeMetrics;

    @Inject
    Metrics metrics;

    @Inject
    Database database;

    @Inject
    Background background;

    void start(@Observes Started started) {
        HeldRows heldRows = new HeldRows(capacity, this::findHeld);
        background.repeat("held-rows", HELD_ROW_POLL, () -> {
            heldRows.release();
            return false;
        });
        BatchRunner runner = new BatchRunner(writer, writeMetrics, heldRows, slow);
        List<Lane> all =
                Stream.concat(byRow.stream(), Stream.of(rowless, bundles, slow)).toList();
        all.forEach(lane -> background.repeat("lane-" + all.indexOf(lane), Duration.ZERO, () -> serve(lane, runner)));
        GaugeWithCallback.builder()
                .name("allot_queued_commands")
                .help("Commands that wait in a lane.")
                .callback(gauge -> gauge.call(all.stream().mapToInt(Lane::size).sum()))
                .register(metrics.registry());
    }

    @Override
    public CompletableFuture<Answer> submit(Request request) {
        Job job = new Job(request, laneOf(request.command()));
        enqueue(List.of(job));
        return job.answer;
    }

    @Override
    public List<CompletableFuture<Answer>> submitAll(List<Request> requests) {
        if (requests.isEmpty()) {
            return List.of();
        }
        Lane lane = laneOf(requests.get(0).command());
        List<Job> jobs =
                requests.stream().map(request -> new Job(request, lane)).toList();
        enqueue(jobs);
        return jobs.stream().map(job -> job.answer).toList();
    }

    private void enqueue(List<Job> jobs) {
        if (!jobs.get(0).lane.offer(jobs)) {
            Answer full = Answer.of(Problem.busy("The queue is full: it holds " + capacity + " commands."));
            jobs.forEach(job -> job.answer.complete(full));
        }
    }

    private Lane laneOf(Command<?> command) {
        if (command instanceof Bundle) {
            return bundles;
        }
        List<LockKey> locks = command.locks();
        if (locks.isEmpty()) {
            return rowless;
        }
        LockKey first = locks.get(0);
        int kind = Arrays.binarySearch(LockOrder.values(), first.table().order());
        return byRow.get(kind * lanesPerKind + Math.floorMod(first.name().hashCode(), lanesPerKind));
    }

    private static boolean serve(Lane lane, BatchRunner runner) {
        List<Job> jobs;
        try {
            jobs = lane.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
        try {
            runner.run(jobs);
        } catch (RuntimeException | Error e) {
            // Nobody may be left waiting, and nothing is known about how far the batch got.
            jobs.forEach(job -> job.refuse(Problem.outcomeUnknown()));
            throw e;
        }
        return true;
    }

    private Set<LockKey> findHeld(Collection<LockKey> keys) {
        try {
            Map<LockKey, Boolean> got = database.transaction(sql -> Locks.lockSkipping(sql, keys));
            got.values().removeIf(Boolean::booleanValue);
            return got.keySet();
        } catch (RuntimeException e) {
            // The jobs then meet the cause themselves, and are answered accordingly.
            return Set.of();
        }
    }
}
