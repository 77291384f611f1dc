package dev.allot.faults.load;

import java.time.Duration;
import java.util.List;

/**
 * What came of sending a request once.
 *
 * @param results one for each step; with no answer, each is the refusal {@link #NO_ANSWER}
 */
public record Attempt(List<Result> results, boolean replayed, Duration took) {
    public static final String NO_ANSWER = "no-answer";

    public Result first() {
        return results.get(0);
    }

    public boolean isFinal() {
        return results.stream().allMatch(Result::isFinal);
    }

    /** Whether the client knows of every step if it happened. */
    public boolean isCertain() {
        return results.stream().allMatch(result -> result.isFinal() || result.isNotAttempted());
    }
}
