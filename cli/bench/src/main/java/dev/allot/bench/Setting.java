package dev.allot.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paragraphs that say on what, and how, the figures were measured. */
final class Setting {
    private static final Pattern PROCESSOR = Pattern.compile("^model name\\s*: (.+)$", Pattern.MULTILINE);

    private Setting() {}

    static String describe(List<String> arguments, Options options, Storage storage) throws IOException {
        long memory = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize();
        return String.format(
                Locale.ROOT,
                """
                `./allot %s` on %s: %d cores%s and %d GB, shared by the servers and the load generator; %s, Java %s, \
                PostgreSQL %s with `fsync` %s and `synchronous_commit` %s.

                Runs behind each median: %d, of %d s each, after %d s of warm-up. Only successes count.""",
                String.join(" ", arguments),
                LocalDate.now(ZoneOffset.UTC),
                Runtime.getRuntime().availableProcessors(),
                processor(),
                Math.round(memory / (double) (1 << 30)),
                System.getProperty("os.name"),
                System.getProperty("java.version"),
                storage.text("SHOW server_version"),
                storage.text("SHOW fsync"),
                storage.text("SHOW synchronous_commit"),
                options.repeats,
                options.seconds,
                options.warmUp);
    }

    private static String processor() throws IOException {
        Path info = Path.of("/proc/cpuinfo");
        Matcher name = PROCESSOR.matcher(Files.exists(info) ? Files.readString(info) : "");
        return name.find() ? " (" + name.group(1).strip() + ")" : "";
    }
}
