package dev.allot.kernel;

import java.util.function.Function;

/** Access to PostgreSQL for whatever is not a command: reads, imports and background work. */
public interface Database {

    /** Runs single-statement reads, in the caller's transaction if it has one. */
    <T> T read(Function<Sql, T> work);

    /** Runs reads that must agree with each other, in one read-only snapshot. */
    <T> T snapshot(Function<Sql, T> work);

    /**
     * Runs work in a new container-managed transaction at READ COMMITTED, with no retry. A lock is waited for one
     * second, and the transaction may idle for five; {@code SET LOCAL} changes either.
     */
    <T> T transaction(Function<Sql, T> work);
}
