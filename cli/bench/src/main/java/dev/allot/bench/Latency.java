package dev.allot.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** How long one caller, and one subscriber, waits. */
final class Latency {
    private static final Workload PROBE = Workload.UNLOCK_ONE;
    /** Enough that a slow answer does not keep the next arrival from being sent. */
    private static final int PACED_CONNECTIONS = 256;
    /** A relay that needs longer than this after the load was not keeping up with it. */
    private static final int CATCH_UP_MILLIS = 1_000;

    /** Two thirds of the p50 that release 0.1.0 published. */
    private static final Map<Workload, Double> LONE_MILLIS = Map.of(
            Workload.JOIN_ONE, 2.39,
            Workload.UNLOCK_ONE, 2.53,
            Workload.TRANSFER_TWO, 2.54,
            Workload.CLAIM, 2.13,
            Workload.MATCH, 2.82);

    private static final int DELIVERY_MILLIS = 30;

    private record Heard(Run run, double deliveryP99) {}

    private final Session session;

    Latency(Session session) {
        this.session = session;
    }

    void lone() {
        Load load = Load.over(1, session.options().seconds);
        for (Workload workload : session.options().hotWorkloads()) {
            List<Run> runs = session.meter().repeat(() -> session.meter().run("lone", workload, load));
            double p50 = Figures.median(runs, run -> run.load().p50Millis());
            double p99 = Figures.median(runs, run -> run.load().p99Millis());
            double target = Objects.requireNonNull(LONE_MILLIS.get(workload));
            session.report()
                    .judge(
                            "A lone request: " + workload.title.toLowerCase(Locale.ROOT),
                            "p50 " + Figures.hundredths(p50) + " ms, p99 " + Figures.tenths(p99) + " ms",
                            "p50 at most " + Figures.hundredths(target) + " ms",
                            p50 <= target);
        }
    }

    void paced() {
        int rate = Math.max(1, (int) (session.meter().topRate(PROBE) / 2));
        Load load = Load.paced(PACED_CONNECTIONS, session.options().seconds, rate);
        List<Heard> runs = listen("paced", load);
        double p50 = Figures.median(runs, heard -> heard.run().load().p50Millis());
        double p99 = Figures.median(runs, heard -> heard.run().load().p99Millis());
        double delivery = Figures.median(runs, Heard::deliveryP99);
        boolean allServed = runs.stream().allMatch(heard -> heard.run().load().errors() == 0);
        session.report()
                .judge(
                        "Unlocks on a fixed schedule of " + Figures.whole(rate) + " a second, half the top rate",
                        "p50 " + Figures.tenths(p50) + " ms, p99 " + Figures.tenths(p99) + " ms"
                                + (allServed ? "" : ", with errors"),
                        "p99 under 50 ms",
                        p99 < 50 && allServed);
        session.report()
                .judge(
                        "From commit to a durable JMS subscriber, on that schedule",
                        "p99 " + Figures.whole(delivery) + " ms",
                        "p99 at most " + DELIVERY_MILLIS + " ms",
                        delivery <= DELIVERY_MILLIS);
    }

    void relay() {
        List<Heard> runs = listen("relay", Load.full(session.options().seconds));
        double catchUp =
                Figures.median(runs, heard -> (double) heard.run().catchUp().toMillis());
        session.report()
                .judge(
                        "The relay at the top rate, with a durable subscriber",
                        Figures.whole(Figures.median(runs, heard -> heard.run().rate())) + " a second; "
                                + Figures.whole(Figures.median(
                                        runs, heard -> (double) heard.run().backlog()))
                                + " events behind at the end, sent in "
                                + Figures.whole(catchUp) + " ms; delivery p99 "
                                + Figures.whole(Figures.median(runs, Heard::deliveryP99)) + " ms",
                        "under 1 s behind",
                        catchUp < CATCH_UP_MILLIS);
    }

    /** The first run is not counted: the subscriber and the broker's journal have had no warm-up. */
    private List<Heard> listen(String label, Load load) {
        if (session.options().warmUp > 0) {
            listenOnce(label + " warm-up", load);
        }
        return session.meter().repeat(() -> listenOnce(label, load));
    }

    private Heard listenOnce(String label, Load load) {
        Testbed testbed = session.testbed();
        Stage stage = session.meter().stage(PROBE, load);
        testbed.awaitRelay();
        long before = testbed.feedHead();
        try (Subscriber subscriber = testbed.subscribe()) {
            Run run = session.meter().drive(label, stage, load);
            return new Heard(run, Figures.percentile(subscriber.delaysOf(testbed.feedHead() - before), 99));
        }
    }
}
