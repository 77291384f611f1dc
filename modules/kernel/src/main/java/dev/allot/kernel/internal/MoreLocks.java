package dev.allot.kernel.internal;

import dev.allot.kernel.LockKey;
import jakarta.ejb.ApplicationException;
import java.util.Set;

/** A batch needs rows that it cannot lock without waiting out of order, and must start again with them. */
@ApplicationException(rollback = true)
public final class MoreLocks extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Set<LockKey> keys;

    MoreLocks(Set<LockKey> keys) {
        super("a row that was discovered late is locked by another transaction", null, false, false);
        this.keys = keys;
    }

    public Set<LockKey> keys() {
        return keys;
    }
}
