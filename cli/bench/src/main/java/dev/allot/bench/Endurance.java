package dev.allot.bench;

import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** How much of the top rate is left in worse conditions. */
final class Endurance {
    private static final double SHARE_TO_KEEP = 0.8;
    private static final int CROWD = 1_000;
    private static final int GROWTH = 10;

    private final Session session;
    private final Meter meter;
    private final Load full;

    Endurance(Session session) {
        this.session = session;
        this.meter = session.meter();
        this.full = Load.full(session.options().seconds);
    }

    void connections() {
        Workload workload = Workload.UNLOCK_ONE;
        double usual = meter.topRate(workload);
        List<Run> runs = meter.repeat(() -> meter.run("1,000 connections", workload, Load.over(CROWD, full.seconds())));
        judge("Unlocks on one wallet over 1,000 connections, against 64", Figures.median(runs, Run::rate), usual);
        long busy = runs.stream().mapToLong(run -> run.load().busy()).sum();
        long failed = runs.stream().mapToLong(run -> run.load().failed()).sum();
        session.report()
                .judge(
                        "Errors over 1,000 connections",
                        busy + " `busy`, " + failed + " others",
                        "only `busy`",
                        failed == 0);
    }

    /** The snapshot first ages under load for as long as the measured run then takes. */
    void snapshot() {
        for (Workload workload : session.options().hotWorkloads()) {
            double usual = meter.topRate(workload);
            Stage stage = meter.stage(workload, Load.full(2 * full.seconds()));
            Run run = session.testbed().storage().underSnapshot(() -> {
                meter.drive("ageing a snapshot", stage, full);
                return meter.drive("old snapshot", stage, full);
            });
            judge(
                    "Under a snapshot held for " + 2 * full.seconds() + " s of load: "
                            + workload.title.toLowerCase(Locale.ROOT),
                    run.rate(),
                    usual);
        }
    }

    /** Each stored unlock has its ledger entries, its event and its idempotency key. */
    void growth() {
        int rows = session.options().rows;
        Stage stage = meter.stage(Workload.UNLOCK_MANY, full);
        double small = rateWith(stage, rows);
        double large = rateWith(stage, GROWTH * rows);
        judge(
                "Unlocks over 1,000 wallets with " + Figures.whole(GROWTH * rows) + " stored, against "
                        + Figures.whole(rows),
                large,
                small);
    }

    private double rateWith(Stage stage, int rows) {
        int missing = (int) Math.max(0, rows - stage.total());
        session.progress().say("storing " + Figures.whole(missing) + " unlocks");
        session.testbed()
                .admin()
                .bulk(
                        missing,
                        step -> "{'op':'wallet.unlock','wallet':'" + stage.name(step % stage.workload().keys)
                                + "','item':'" + UUID.randomUUID() + "'}");
        session.testbed().awaitRelay();
        session.testbed().storage().execute("CHECKPOINT");
        return meter.drive(Figures.whole(rows) + " stored", stage, full).rate();
    }

    private void judge(String measure, double rate, double usual) {
        session.report()
                .judge(
                        measure,
                        Figures.percent(rate / usual) + " (" + Figures.whole(rate) + " and " + Figures.whole(usual)
                                + " a second)",
                        "at least " + Figures.percent(SHARE_TO_KEEP),
                        rate / usual >= SHARE_TO_KEEP);
    }
}
