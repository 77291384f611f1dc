package dev.allot.kernel.internal.batch;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * What became of a request.
 *
 * @param outcome null if no command decided it, as when the answer was found under its idempotency key
 * @param costly whether it was given up halfway, which took the time of the others in its batch
 */
public record Decision(Answer answer, @Nullable Outcome<?> outcome, boolean costly) {
    public Decision(Answer answer) {
        this(answer, null, false);
    }
}
