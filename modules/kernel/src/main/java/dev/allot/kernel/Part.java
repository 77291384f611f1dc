package dev.allot.kernel;

/**
 * A module's working state for one batch. It is thrown away unwritten when a bundle is refused or the transaction
 * starts again, which is why it must keep every change in memory until {@link #write}.
 */
public interface Part {

    /** Fetches, with a fixed number of statements, what {@link Command#prepare} asked for. */
    default void load() {}

    /** Adds the statements that store this batch's changes. Their number must not grow with the batch. */
    void write(Writes writes);
}
