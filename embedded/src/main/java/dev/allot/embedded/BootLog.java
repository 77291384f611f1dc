package dev.allot.embedded;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Payara's output for the end of its boot and for a failed deployment, after which it would stay up. */
final class BootLog implements Consumer<String> {
    private static final Pattern BOOTED = Pattern.compile("Payara Micro .* ready in ");
    private static final Pattern FAILED = Pattern.compile(
            "Exception while (loading|deploying|preparing) the app|Exception during lifecycle processing");
    private static final Pattern CAUSE = Pattern.compile("Caused by: (?:[\\w.$]+(?:Exception|Error): )+(.+)");

    private volatile boolean booted;
    private volatile boolean failed;
    private volatile @Nullable String cause;
    private volatile String lastLine = "it printed nothing";

    @Override
    public void accept(String line) {
        if (booted) {
            return;
        }
        Matcher causedBy = CAUSE.matcher(line);
        if (causedBy.matches()) {
            cause = causedBy.group(1);
        } else if (FAILED.matcher(line).find()) {
            failed = true;
            lastLine = line;
        } else if (BOOTED.matcher(line).find()) {
            booted = true;
        } else if (!failed && !line.isBlank() && !line.startsWith("\t")) {
            lastLine = line;
        }
    }

    boolean hasBooted() {
        return booted;
    }

    boolean deploymentFailed() {
        return failed;
    }

    /** The innermost cause of the last exception, or else the last thing that Payara said. */
    String reason() {
        return Objects.requireNonNullElse(cause, lastLine).strip();
    }
}
