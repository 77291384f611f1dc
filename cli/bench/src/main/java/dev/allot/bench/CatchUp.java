package dev.allot.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** How late a live stream's events come while other streams read the feed from its start. */
final class CatchUp {
    private static final int OTHERS = 20;
    private static final int MOST_MILLIS = 250;
    private static final Duration BETWEEN_JOINS = Duration.ofMillis(50);

    private record Delays(double p50, double slowest, double othersMegabytes) {}

    private final Session session;
    private final Testbed testbed;
    private final Stage stage;

    CatchUp(Session session, Stage stage) {
        this.session = session;
        this.testbed = session.testbed();
        this.stage = stage;
    }

    /** Joins go one at a time, so a stall is only one sample. That is why the slowest is judged. */
    void measure(String what, String query) {
        if (session.options().warmUp > 0) {
            run(query);
        }
        List<Delays> runs = session.meter().repeat(() -> run(query));
        double slowest = Figures.median(runs, Delays::slowest);
        String measure = "A live stream's delay while " + OTHERS + " others catch up on " + what;
        String figure = "p50 " + Figures.whole(Figures.median(runs, Delays::p50)) + " ms, slowest "
                + Figures.whole(slowest) + " ms; the others read "
                + Figures.whole(Figures.median(runs, Delays::othersMegabytes)) + " MB";
        session.progress().say(measure + ": " + figure);
        session.report().judge(measure, figure, "under " + MOST_MILLIS + " ms", slowest < MOST_MILLIS);
    }

    private Delays run(String query) {
        long totalBefore = stage.total();
        List<EventStream> others = new ArrayList<>();
        List<Task<Long>> reading = new ArrayList<>();
        List<Double> millis;
        try (EventStream live = testbed.stream("after=latest")) {
            live.awaitStart();
            for (int count = 0; count < OTHERS; count++) {
                EventStream other = testbed.stream(query);
                others.add(other);
                reading.add(new Task<>("Catching up", other::drain));
            }
            millis = timeJoins(live);
        } finally {
            others.forEach(EventStream::close);
        }
        long bytes = reading.stream().mapToLong(Task::result).sum();
        testbed.awaitQuiet();
        long stored = stage.total() - totalBefore;
        if (stored != millis.size()) {
            throw new BenchFailure(millis.size() + " joins stored " + stored + " entries.");
        }
        testbed.checkInvariants();
        return new Delays(Figures.median(millis, Double::doubleValue), Collections.max(millis), bytes / 1e6);
    }

    /** From sending each join until the stream has its event. */
    private List<Double> timeJoins(EventStream live) {
        long end = System.nanoTime()
                + Duration.ofSeconds(session.options().seconds).toNanos();
        List<Double> millis = new ArrayList<>();
        do {
            millis.add(Figures.millisOf(() -> {
                testbed.app().send("PUT", stage.entry(UUID.randomUUID().toString()), "{}");
                live.awaitEvent();
            }));
            LockSupport.parkNanos(BETWEEN_JOINS.toNanos());
        } while (System.nanoTime() < end);
        return millis;
    }
}
