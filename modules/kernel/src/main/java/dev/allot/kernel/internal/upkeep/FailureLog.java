package dev.allot.kernel.internal.upkeep;

import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.health.Outage;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs when repeated work begins to fail and when it works again, and nothing in between. */
final class FailureLog {
    private final Logger log;
    private final String work;
    private boolean failing;

    FailureLog(Logger log, String work) {
        this.log = log;
        this.work = work;
    }

    void succeeded() {
        if (failing) {
            log.info(work + " works again.");
            failing = false;
        }
    }

    void failed(Throwable failure) {
        if (failing) {
            return;
        }
        failing = true;
        String what = work + " failed, and keeps trying.";
        if (SqlFailure.isUnavailable(failure)) {
            log.warning(what + " " + Outage.explain(failure));
        } else {
            log.log(Level.WARNING, what, failure);
        }
    }
}
