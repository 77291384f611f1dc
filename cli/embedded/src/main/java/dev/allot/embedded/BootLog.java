package dev.allot.embedded;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Payara's output for the end of its boot and for a failed deployment, after which it would stay up. */
final class BootLog implements Consumer<String> {
    private static final Pattern BOOTED = Pattern.compile("Payara Micro .* ready in ");
    private static final Pattern FAILED = Pattern.compile(
            "Exception while (loading|deploying|preparing) the app|Exception during lifecycle processing");
    private static final Pattern EXCEPTION = Pattern.compile("(?:Caused by: )?(?:[\\w.$]+(?:Exception|Error): )+(.+)");

    /** A JVM that refuses its options says so within this many lines. */
    private static final int RECENT_LINES = 4;

    private final Deque<String> recent = new ArrayDeque<>();
    private boolean booted;
    private boolean failed;
    private String cause = "";

    @Override
    public synchronized void accept(String line) {
        if (booted || line.isBlank() || line.startsWith("\t")) {
            return;
        }
        booted = BOOTED.matcher(line).find();
        Matcher exception = EXCEPTION.matcher(line);
        if (exception.matches()) {
            // What names the operator's variable says more than whatever caused it.
            if (!cause.contains("ALLOT_") || line.contains("ALLOT_")) {
                cause = exception.group(1);
            }
        } else if (!failed) {
            failed = FAILED.matcher(line).find();
            recent.addLast(line.strip());
            if (recent.size() > RECENT_LINES) {
                recent.removeFirst();
            }
        }
    }

    synchronized boolean hasBooted() {
        return booted;
    }

    synchronized boolean deploymentFailed() {
        return failed;
    }

    /** The innermost cause of the last exception, or else the last things that Payara said. */
    synchronized String reason() {
        return cause.isEmpty() ? String.join(" ", recent) : cause.strip();
    }
}
