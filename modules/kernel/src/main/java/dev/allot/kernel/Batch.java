package dev.allot.kernel;

import java.time.Instant;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a command sees of the transaction that it runs in. */
public interface Batch {

    /** The database's clock, read once after locking. */
    Instant now();

    /** Who sent the command that is being decided: an API key's name, {@code member:NAME}, or {@code system}. */
    String actor();

    /** For reading. Writes go through {@link Part#write}. */
    Sql sql();

    /** This batch's instance of a module's working state, opened at first use. */
    <P extends Part> P part(Class<P> type, Function<Batch, P> open);

    /**
     * The row as it was when locked, or null if it does not exist. Copy from it; never change it.
     *
     * <p>A row that no command named is locked now if that needs no waiting. Otherwise this throws, and the batch
     * starts again with the larger set, so callers must let runtime exceptions pass.
     */
    <E extends LockedRow> @Nullable E row(LockTable<E> table, String name);

    /** Locks many unnamed rows with one statement, ahead of {@link #row}. */
    void require(LockTable<?> table, Collection<String> names);

    /** Throws, so that the batch starts again in halves. It returns if the batch is a single request. */
    void splitUnlessAlone();

    /** Runs a short action once the transaction has committed, and never if this work is discarded. */
    void afterCommit(Runnable action);
}
