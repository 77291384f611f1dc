package dev.allot.kernel;

/**
 * A module's working state for one batch. It is thrown away unwritten when a command is undone or the transaction
 * starts again, which is why it must keep every change in memory until {@link #write}.
 */
public interface Part {
    /** Runs once before deciding, for a part that gathers its own reads instead of wanting them from the batch. */
    default void load() {}

    /** Adds the statements that store this batch's changes. Their number must not grow with the batch. */
    void write(Writes writes);
}
