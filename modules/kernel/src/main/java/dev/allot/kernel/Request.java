package dev.allot.kernel;

import org.jspecify.annotations.Nullable;

/**
 * A command on its way through the write path.
 *
 * @param actor see {@link Batch#actor}
 * @param audit what to record about it if it succeeds, for a change of settings or an override
 */
public record Request(
        Command<?> command,
        String actor,
        @Nullable IdempotencyKey key,
        @Nullable AuditNote audit) {

    /** A command that Allot gives itself, or that another bean runs. */
    public static Request system(Command<?> command) {
        return new Request(command, "system", null, null);
    }
}
