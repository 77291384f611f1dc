package dev.allot.kernel;

import jakarta.ejb.ApplicationException;
import java.sql.SQLException;

/** A failed statement. As an application exception it rolls back without the container logging a stack trace. */
@ApplicationException(rollback = true)
public final class SqlFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SqlFailure(SQLException cause) {
        super(cause.getMessage(), cause);
    }

    /** The first SQLSTATE in a chain of causes, or the empty string. */
    public static String stateOf(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql && sql.getSQLState() != null) {
                return sql.getSQLState();
            }
        }
        return "";
    }

    /** Whether a failure means that there is no database to talk to for now. */
    public static boolean isUnavailable(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // The container's pool reports a refused or exhausted connection without a state.
            if (cause instanceof SQLException sql && (sql.getSQLState() == null || isOutage(sql.getSQLState()))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the state says that the database cannot be reached, is shutting down or has become a standby. */
    public static boolean isOutage(String state) {
        return state.startsWith("08")
                || state.startsWith("57P")
                || state.startsWith("53")
                || state.equals("25006")
                || state.equals("25P03");
    }
}
