package dev.allot.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** CPU time and memory of the installation's processes, from Linux's /proc. Elsewhere the figures are NaN. */
record Usage(long payaraPid, long postgresPid) {
    /** In seconds. */
    record Cpu(double payara, double postgres, double broker) {
        Cpu since(Cpu before) {
            return new Cpu(payara - before.payara, postgres - before.postgres, broker - before.broker);
        }
    }

    /** In megabytes. The broker runs in the launcher's process, which here also holds the benchmark. */
    record Memory(double payara, double postgres, double broker) {
        double total() {
            return payara + postgres + broker;
        }
    }

    private static final double TICKS_PER_SECOND = 100;
    private static final Pattern PROPORTIONAL_KB = Pattern.compile("^Pss:\\s+(\\d+)", Pattern.MULTILINE);

    Cpu cpu() {
        return new Cpu(cpuOf(family(payaraPid)), cpuOf(family(postgresPid)), ownCpu());
    }

    Memory memory() {
        return new Memory(
                memoryOf(family(payaraPid)),
                memoryOf(family(postgresPid)),
                memoryOf(Stream.of(ProcessHandle.current().pid())));
    }

    /** Without its children, which are the other servers and the load generator. */
    private static double ownCpu() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .map(time -> time.toMillis() / 1e3)
                .orElse(Double.NaN);
    }

    private static double cpuOf(Stream<Long> pids) {
        return sum(pids, "stat", stat -> {
                    // After the name come the state and ten more fields, then user and system time: own, and of ended
                    // children.
                    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
                    return Arrays.stream(fields, 11, 15)
                            .mapToLong(Long::parseLong)
                            .sum();
                })
                / TICKS_PER_SECOND;
    }

    /** The proportional set size counts PostgreSQL's shared buffers once, not once for each backend. */
    private static double memoryOf(Stream<Long> pids) {
        return sum(pids, "smaps_rollup", rollup -> {
                    Matcher size = PROPORTIONAL_KB.matcher(rollup);
                    return size.find() ? Long.parseLong(size.group(1)) : 0;
                })
                * 1024
                / 1e6;
    }

    private static Stream<Long> family(long pid) {
        Stream<ProcessHandle> descendants = ProcessHandle.of(pid).stream().flatMap(ProcessHandle::descendants);
        return Stream.concat(Stream.of(pid), descendants.map(ProcessHandle::pid));
    }

    private static double sum(Stream<Long> pids, String file, ToLongFunction<String> figure) {
        if (!Files.exists(Path.of("/proc/self", file))) {
            return Double.NaN;
        }
        return (double) pids.mapToLong(pid -> {
                    try {
                        return figure.applyAsLong(Files.readString(Path.of("/proc", pid.toString(), file)));
                    } catch (IOException endedMeanwhile) {
                        return 0;
                    }
                })
                .sum();
    }
}
