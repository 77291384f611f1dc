package dev.allot.kernel;

import java.util.function.ToLongFunction;

/** A rule that is recomputed from the rows. All of them run in one snapshot. */
public record Invariant(String name, ToLongFunction<Sql> violations) {

    /** From a query that returns the number of violations. */
    public static Invariant counting(String name, String query) {
        return new Invariant(name, sql -> sql.number(query));
    }
}
