package dev.allot.kernel.health;

import dev.allot.kernel.Problem;
import dev.allot.kernel.SqlFailure;

/** Says why the database is of no use for now. */
public final class Outage {
    public static final String DISK_FULL = "53100";

    static final String READ_ONLY =
            "The database is read-only: it is a standby, or default_transaction_read_only is on.";

    private Outage() {}

    /** For a failure of which {@link SqlFailure#isUnavailable} holds. */
    public static String explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // The driver's refusal to connect to a server that takes no writes has no state of its own.
            if (String.valueOf(cause.getMessage()).contains("targetServerType")) {
                return READ_ONLY;
            }
        }
        return switch (SqlFailure.stateOf(failure)) {
            case "25006" -> READ_ONLY;
            case DISK_FULL -> "The database's disk is full.";
            case "53200" -> "The database is out of memory.";
            case "53300" -> "No connection to the database is free.";
            default -> "The database cannot be reached.";
        };
    }

    public static Problem problem(Throwable failure) {
        return Problem.unavailable(explain(failure));
    }
}
