package dev.allot.bench;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Lines that show what is being measured, each with the time since the start. */
final class Progress {
    private final PrintWriter out;
    private final long start = System.nanoTime();

    Progress(PrintWriter out) {
        this.out = out;
    }

    void say(String line) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        out.printf(Locale.ROOT, "%2d:%02d  %s%n", elapsed.toMinutes(), elapsed.toSecondsPart(), line);
        out.flush();
    }
}
