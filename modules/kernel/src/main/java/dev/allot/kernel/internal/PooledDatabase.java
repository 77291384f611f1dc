package dev.allot.kernel.internal;

import dev.allot.kernel.Database;
import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javax.sql.DataSource;

/** The database, through the container's connection pool. */
@ApplicationScoped
public class PooledDatabase implements Database {
    static final String NAME = "java:app/jdbc/allot";

    /** Imports and invariant checks run single statements far longer than a batch may. */
    private static final int LONG_WORK_MILLIS = 30 * 60 * 1000;

    @Resource(lookup = NAME)
    DataSource pool;

    @Inject
    Transactions transactions;

    @Override
    public <T> T read(Function<Sql, T> work) {
        try (Connection connection = connect()) {
            return work.apply(new Sql(connection));
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    @Override
    public <T> T snapshot(Function<Sql, T> work) {
        return inTransaction(Begin.SNAPSHOT, work);
    }

    @Override
    public <T> T transaction(Function<Sql, T> work) {
        return inTransaction(Begin.WORK, work);
    }

    private Connection connect() throws SQLException {
        try {
            return pool.getConnection();
        } catch (SQLException e) {
            throw new SQLException("no connection to the database: " + e.getMessage(), "08001", e);
        }
    }

    private <T> T inTransaction(String begin, Function<Sql, T> work) {
        AtomicBoolean begun = new AtomicBoolean();
        AtomicBoolean committing = new AtomicBoolean();
        try {
            return transactions.run(begin, sql -> {
                begun.set(true);
                T result = patiently(sql, work);
                committing.set(true);
                return result;
            });
        } catch (RolledBack e) {
            throw begun.get() ? e.reason() : new SqlFailure(new SQLException(e.getMessage(), "08001", e));
        } catch (RuntimeException e) {
            throw committing.get() ? CommitFailures.explain(e) : e;
        }
    }

    private static <T> T patiently(Sql sql, Function<Sql, T> work) {
        Connection connection = sql.connection();
        try {
            int usual = connection.getNetworkTimeout();
            connection.setNetworkTimeout(Runnable::run, LONG_WORK_MILLIS);
            try {
                return work.apply(sql);
            } finally {
                restore(connection, usual);
            }
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    private static void restore(Connection connection, int timeoutMillis) {
        try {
            connection.setNetworkTimeout(Runnable::run, timeoutMillis);
        } catch (SQLException e) {
            // The connection is broken, which the work or the commit reports.
        }
    }
}
