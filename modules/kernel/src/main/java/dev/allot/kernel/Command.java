package dev.allot.kernel;

import java.util.List;

/** One request for a change. Implementations are records that validate their fields when constructed. */
public interface Command<R> {

    /** The rows to lock before deciding, as far as the command can name them. See {@link Batch#row} for the rest. */
    List<LockKey> locks();

    /**
     * Tells the parts what {@link #decide} will read, so that {@link Part#load} can fetch it for the whole batch at
     * once. Only a hint: deciding must be right without it.
     */
    default void prepare(Batch batch) {}

    /**
     * Applies the rules to the state in memory, which includes what earlier commands of the batch changed. Never
     * writes to the database, and changes nothing when it refuses. May run again in a fresh transaction.
     */
    Outcome<R> decide(Batch batch);
}
