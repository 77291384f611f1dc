package dev.allot.kernel.internal.database;

import dev.allot.kernel.Problem;
import dev.allot.kernel.SqlFailure;
import java.sql.Connection;
import java.sql.SQLException;

/** The container reports a failed commit without its SQLSTATE. This keeps it for the thread that committed. */
public final class CommitFailures {
    private static final ThreadLocal<SQLException> LAST = new ThreadLocal<>();

    private CommitFailures() {}

    static Connection watch(Connection connection) {
        return Intercept.of(Connection.class, connection, (method, arguments, proceed) -> {
            if (!method.equals("commit")) {
                return proceed.call();
            }
            LAST.remove();
            try {
                return proceed.call();
            } catch (SQLException failure) {
                LAST.set(failure);
                throw failure;
            }
        });
    }

    /** A rollback is certain only if the server itself refused the commit; anything else may have committed. */
    public static RuntimeException explain(RuntimeException containerFailure) {
        SQLException recorded = LAST.get();
        LAST.remove();
        String state = SqlFailure.stateOf(recorded == null ? containerFailure : recorded);
        if (recorded != null && !state.isEmpty() && !SqlFailure.isOutage(state) && !state.startsWith("XX")) {
            return new SqlFailure(recorded);
        }
        return Problem.outcomeUnknown().exception();
    }
}
