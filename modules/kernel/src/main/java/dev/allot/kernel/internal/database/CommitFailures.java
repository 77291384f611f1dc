package dev.allot.kernel.internal.database;

import dev.allot.kernel.Problem;
import dev.allot.kernel.SqlFailure;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;

/** The container reports a failed commit without its SQLSTATE. This keeps it for the thread that committed. */
public final class CommitFailures {
    private static final ThreadLocal<SQLException> LAST = new ThreadLocal<>();

    private CommitFailures() {}

    static Connection watch(Connection connection) {
        return (Connection) Proxy.newProxyInstance(
                CommitFailures.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                (proxy, method, arguments) -> {
                    if (method.getName().equals("equals")) {
                        return proxy == arguments[0];
                    }
                    boolean commit = method.getName().equals("commit");
                    if (commit) {
                        LAST.remove();
                    }
                    try {
                        return method.invoke(connection, arguments);
                    } catch (InvocationTargetException e) {
                        if (commit && e.getCause() instanceof SQLException failure) {
                            LAST.set(failure);
                        }
                        throw e.getCause();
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
