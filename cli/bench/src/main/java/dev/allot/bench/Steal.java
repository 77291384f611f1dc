package dev.allot.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** The processor time that a virtual machine's host has withheld, from Linux's /proc. A run with much says little. */
record Steal(double stolen, double total) {
    /** A share that shows in the figures. */
    static final double NOTABLE = 0.05;

    private static final Path STAT = Path.of("/proc/stat");

    /** After the line's label come user, nice, system, idle, iowait, irq and softirq time. */
    private static final int STEAL_FIELD = 8;

    static Steal soFar() {
        try (Stream<String> lines = Files.lines(STAT)) {
            return of(lines.findFirst().orElseThrow());
        } catch (IOException notLinux) {
            return new Steal(Double.NaN, Double.NaN);
        }
    }

    static Steal of(String cpuLine) {
        String[] fields = cpuLine.split(" +", -1);
        return new Steal(
                Double.parseDouble(fields[STEAL_FIELD]),
                Arrays.stream(fields, 1, STEAL_FIELD + 1)
                        .mapToDouble(Double::parseDouble)
                        .sum());
    }

    double shareSince(Steal before) {
        return (stolen - before.stolen) / (total - before.total);
    }
}
