package dev.allot.bench;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Lines that show what is being measured, each with the time since the start. */
final class Progress {
    private final PrintWriter out;
    private final long start = System.nanoTime();
    private Steal atLastLine = Steal.soFar();

    Progress(PrintWriter out) {
        this.out = out;
    }

    void say(String line) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        Steal now = Steal.soFar();
        double stolen = now.shareSince(atLastLine);
        atLastLine = now;
        String warning = stolen >= Steal.NOTABLE ? " (the host took " + Figures.percent(stolen) + ")" : "";
        out.printf(Locale.ROOT, "%2d:%02d  %s%s%n", elapsed.toMinutes(), elapsed.toSecondsPart(), line, warning);
        out.flush();
    }
}
