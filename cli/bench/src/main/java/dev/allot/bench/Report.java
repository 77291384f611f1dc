package dev.allot.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results so far. */
final class Report {
    final Table comparison = new Table(
            "Allot and hand-written SQL",
            "Workload",
            "Allot, a second",
            "p50 ms",
            "p99 ms",
            "Mean batch",
            "Baseline",
            "SQL, a second",
            "Ratio",
            "Target",
            "Result");
    final Table againstJoins = new Table(
            "Against plain joins on one list",
            "Workload",
            "A second",
            "Errors",
            "Plain joins, a second",
            "Ratio",
            "The other clients",
            "Target",
            "Result");
    final Table cost = new Table(
            "CPU microseconds for one operation, and the spread of the runs",
            "Workload",
            "Payara",
            "PostgreSQL",
            "Broker",
            "Generator",
            "Slowest run, a second",
            "Fastest run, a second",
            "Relay catch-up ms");
    final Chart chart = new Chart();

    private final Table measures = new Table("Latency, scale and footprint", "Measure", "Figure", "Target", "Result");
    private final List<Table> appendix = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    void note(String paragraph) {
        notes.add(paragraph);
    }

    void judge(String measure, String figure, String target, boolean met) {
        measures.add(measure, figure, target, Figures.verdict(met));
    }

    void state(String measure, String figure) {
        measures.add(measure, figure, Figures.NONE, Figures.NONE);
    }

    void append(Table table) {
        appendix.add(table);
    }

    String markdown() {
        return String.join("\n\n", notes) + "\n"
                + Stream.concat(Stream.of(comparison, againstJoins, measures, cost), appendix.stream())
                        .map(Table::markdown)
                        .collect(Collectors.joining());
    }

    void write(Path folder) throws IOException {
        Files.writeString(folder.resolve("results.md"), markdown());
        if (!chart.isEmpty()) {
            Files.writeString(folder.resolve("throughput.svg"), chart.svg());
        }
    }
}
