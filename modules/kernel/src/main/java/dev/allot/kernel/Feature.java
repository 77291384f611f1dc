package dev.allot.kernel;

import java.util.List;

/** How a module plugs into the kernel. Each has one application-scoped implementation. */
public interface Feature {

    /** The module owns the schema {@code allot_NAME} and the migrations in {@code db/NAME}. */
    String name();

    default List<Invariant> invariants() {
        return List.of();
    }

    /**
     * Commands for the rows whose deadlines have passed, a bounded number of them. Every node asks five times a
     * second, so this must be one indexed read, and such a command must be harmless when nothing is due.
     */
    default List<Command<?>> due(Sql sql) {
        return List.of();
    }

    /**
     * Deletes one small batch of rows that are past their retention, without waiting for locks.
     *
     * @return whether more may be left
     */
    default boolean cleanUp(Sql sql) {
        return false;
    }
}
