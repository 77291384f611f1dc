package dev.allot.bench;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The command line of {@code allot bench}. */
final class Options {
    @Option(
            names = "--sections",
            split = ",",
            paramLabel = "SECTION",
            description = "What to measure: ${COMPLETION-CANDIDATES}. Default: throughput.")
    List<Section> sections = List.of(Section.THROUGHPUT);

    @Option(
            names = "--workloads",
            split = ",",
            paramLabel = "WORKLOAD",
            description = "For throughput, lone and snapshot: ${COMPLETION-CANDIDATES}. Default: those up to nothing.")
    List<Workload> workloads = Workload.USUAL;

    @Option(names = "--seconds", paramLabel = "N", description = "The length of one run. Default: ${DEFAULT-VALUE}.")
    int seconds = 10;

    @Option(names = "--repeats", paramLabel = "N", description = "Runs behind each median. Default: ${DEFAULT-VALUE}.")
    int repeats = 3;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Load before measuring, for the JIT compiler. Default: ${DEFAULT-VALUE}.")
    int warmUp = 90;

    @Option(names = "--no-baseline", description = "Measure Allot alone. Needs no pgbench.")
    boolean noBaseline;

    @Option(
            names = "--rows",
            paramLabel = "N",
            description =
                    "Stored unlocks before they grow tenfold; codes in the drained pool. Default: ${DEFAULT-VALUE}.")
    int rows = 100_000;

    @Option(names = "--codes", paramLabel = "N", description = "Codes in the timed import. Default: ${DEFAULT-VALUE}.")
    int codes = 5_000_000;

    @Option(names = "--events", paramLabel = "N", description = "Events in the long feed. Default: ${DEFAULT-VALUE}.")
    int events = 1_000_000;

    @Option(
            names = "--jfr",
            description = "Record the server during each throughput workload, and list its hottest methods.")
    boolean jfr;

    @Option(
            names = "--statements",
            description = "List each throughput workload's costliest SQL, from pg_stat_statements.")
    boolean statements;

    @Option(
            names = "--postgres-setting",
            paramLabel = "NAME=VALUE",
            description = "Tries a setting of PostgreSQL. May be repeated.")
    Map<String, String> postgresSettings = new LinkedHashMap<>();

    @Option(
            names = "--output",
            paramLabel = "FOLDER",
            description = "Where the tables, the chart, profiles and logs go. Default: ${DEFAULT-VALUE}.")
    Path output = Path.of("bench-results");

    void validate() {
        within("--seconds", seconds, 1, 600);
        within("--repeats", repeats, 1, 100);
        within("--warm-up", warmUp, 0, 3_600);
        within("--rows", rows, 1_000, 10_000_000);
        within("--codes", codes, 1_000, 10_000_000);
        within("--events", events, 1_000, 10_000_000);
    }

    boolean includes(Section section) {
        return sections.contains(section) || sections.contains(Section.ALL);
    }

    boolean needsPgbench() {
        return includes(Section.THROUGHPUT) && !noBaseline;
    }

    List<Workload> hotWorkloads() {
        return workloads.stream().filter(Workload.HOT::contains).toList();
    }

    private static void within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BenchFailure(option + " must be from " + least + " to " + most + ".");
        }
    }
}
