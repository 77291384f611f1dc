package dev.allot.kernel.internal.database;

import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.health.Outage;
import jakarta.enterprise.context.ApplicationScoped;

/** Remembers a write that found the disk full. No query shows that, so it stands until a write gets through. */
@ApplicationScoped
public class Outages {
    private volatile boolean diskFull;

    public void note(Throwable failure) {
        if (SqlFailure.stateOf(failure).equals(Outage.DISK_FULL)) {
            diskFull = true;
        }
    }

    public boolean wasDiskFull() {
        return diskFull;
    }

    public void diskHasRoom() {
        diskFull = false;
    }
}
