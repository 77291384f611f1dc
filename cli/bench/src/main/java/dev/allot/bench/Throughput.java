package dev.allot.bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The comparison with hand-written SQL. Runs of the two alternate, so that a machine's moods hit both. */
final class Throughput {
    private final Session session;
    private final @Nullable Pgbench pgbench;

    Throughput(Session session, @Nullable Pgbench pgbench) {
        this.session = session;
        this.pgbench = pgbench;
    }

    void measure() {
        Options options = session.options();
        Map<Workload, List<Run>> runs = new EnumMap<>(Workload.class);
        Map<Baseline, List<Pgbench.Result>> baselines = new HashMap<>();
        for (int round = 1; round <= options.repeats; round++) {
            String label = "run " + round + "/" + options.repeats;
            Set<Baseline> measured = new HashSet<>();
            for (Workload workload : options.workloads) {
                Load load = Load.full(options.seconds);
                Stage stage = session.meter().stage(workload, load);
                Profiler profiler = new Profiler(session, workload);
                Run run = round == options.repeats
                        ? session.meter().drive(label, stage, load, profiler::watch)
                        : session.meter().drive(label, stage, load);
                profiler.report();
                runs.computeIfAbsent(workload, first -> new ArrayList<>()).add(run);
                for (Baseline baseline : workload.baselines()) {
                    if (pgbench != null && measured.add(baseline)) {
                        // Leaves autovacuum nothing of Allot's to work on during the baseline's run.
                        session.testbed().empty();
                        Pgbench.Result result = pgbench.run(baseline, options.seconds);
                        session.progress()
                                .say(label + " SQL " + baseline + ": " + Figures.whole(result.rate()) + "/s with "
                                        + result.clients() + " clients");
                        baselines
                                .computeIfAbsent(baseline, first -> new ArrayList<>())
                                .add(result);
                    }
                }
            }
        }
        runs.forEach((workload, its) -> {
            session.meter().rememberTopRate(workload, Figures.median(its, Run::rate));
            compare(workload, its, baselines);
            cost(workload, its);
        });
    }

    private void compare(Workload workload, List<Run> runs, Map<Baseline, List<Pgbench.Result>> baselines) {
        Report report = session.report();
        double rate = Figures.median(runs, Run::rate);
        if (pgbench == null || workload.baselines().isEmpty()) {
            row(workload.title, runs, Figures.NONE, Figures.NONE, Figures.NONE, Figures.NONE, Figures.NONE);
            return;
        }
        for (Baseline baseline : workload.baselines()) {
            List<Pgbench.Result> results = Objects.requireNonNull(baselines.get(baseline));
            double sql = Figures.median(results, Pgbench.Result::rate);
            double target = workload.ratioToReach(baseline);
            String title = baseline.equals(Baseline.SKIP_LOCKED) ? "Claim, against SKIP LOCKED" : workload.title;
            row(
                    title,
                    runs,
                    "`" + baseline + "`, " + results.get(0).clients() + " clients",
                    Figures.whole(sql),
                    Figures.times(rate / sql),
                    Figures.tenths(target) + "×",
                    Figures.verdict(rate / sql >= target));
            report.chart.add(title, rate, sql);
        }
    }

    private void row(String title, List<Run> runs, String... comparison) {
        Stream<String> own = Stream.of(
                title,
                Figures.whole(Figures.median(runs, Run::rate)),
                Figures.tenths(Figures.median(runs, run -> run.load().p50Millis())),
                Figures.tenths(Figures.median(runs, run -> run.load().p99Millis())),
                Figures.tenths(Figures.median(runs, Run::meanBatch)));
        session.report()
                .comparison
                .add(Stream.concat(own, Stream.of(comparison)).toArray(String[]::new));
        long failed = runs.stream().mapToLong(run -> run.load().failed()).sum();
        if (failed > 0) {
            session.report()
                    .note(title + ": " + Figures.whole((double) failed) + " requests failed and were not counted.");
        }
    }

    private void cost(Workload workload, List<Run> runs) {
        DoubleSummaryStatistics rates = runs.stream().mapToDouble(Run::rate).summaryStatistics();
        session.report()
                .cost
                .add(
                        workload.title,
                        Figures.whole(Figures.median(
                                runs, run -> run.microsPerStep(run.cpu().payara()))),
                        Figures.whole(Figures.median(
                                runs, run -> run.microsPerStep(run.cpu().postgres()))),
                        Figures.whole(Figures.median(
                                runs, run -> run.microsPerStep(run.cpu().broker()))),
                        Figures.whole(Figures.median(
                                runs, run -> run.microsPerStep(run.load().cpuSeconds()))),
                        Figures.whole(rates.getMin()),
                        Figures.whole(rates.getMax()),
                        Figures.whole(Figures.median(
                                runs, run -> (double) run.catchUp().toMillis())));
    }
}
