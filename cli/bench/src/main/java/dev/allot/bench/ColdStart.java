package dev.allot.bench;

import java.util.List;

/** The same rush of joins on a node that has just become ready, and on the warm one. */
final class ColdStart {
    private static final int JOINS = 10_000;
    private static final int CONNECTIONS = 1_000;
    private static final int LONGEST_SECONDS = 120;
    private static final Load RUSH = Load.over(CONNECTIONS, LONGEST_SECONDS).until(JOINS);
    private static final double MOST_RATIO = 2;

    private final Session session;
    private final Wrk.Result cold;

    /** Makes the cold run, so it must come before any other load. */
    ColdStart(Session session) {
        this.session = session;
        this.cold = rush(session, "just started");
    }

    void compareWithWarm() {
        List<Wrk.Result> runs = session.meter().repeat(() -> rush(session, "warm"));
        double warm = Figures.median(runs, ColdStart::seconds);
        double ratio = seconds(cold) / warm;
        session.report()
                .judge(
                        Figures.whole(JOINS) + " joins from " + Figures.whole(CONNECTIONS)
                                + " connections right after ready, against warm",
                        Figures.times(ratio) + " (" + Figures.hundredths(seconds(cold)) + " and "
                                + Figures.hundredths(warm) + " s); " + cold.errors() + " errors when cold",
                        "at most " + Figures.times(MOST_RATIO),
                        ratio <= MOST_RATIO);
    }

    private static Wrk.Result rush(Session session, String label) {
        return session.meter().run(label, Workload.JOIN_ONE, RUSH).load();
    }

    private static double seconds(Wrk.Result rush) {
        if (rush.succeeded() < JOINS) {
            throw new BenchFailure("Only " + rush.succeeded() + " joins succeeded in " + LONGEST_SECONDS + " s.");
        }
        return rush.seconds();
    }
}
