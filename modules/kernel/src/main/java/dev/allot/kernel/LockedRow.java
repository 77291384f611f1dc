package dev.allot.kernel;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A JPA entity that commands lock. It must map a numeric {@code id} and a unique {@code name}. */
public interface LockedRow {
    String name();

    /** The time of the last batch that changed the row, if it keeps that. No later batch then has an earlier one. */
    default @Nullable Instant changedAt() {
        return null;
    }
}
