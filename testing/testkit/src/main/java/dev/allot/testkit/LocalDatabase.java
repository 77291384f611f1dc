package dev.allot.testkit;

import dev.allot.kernel.Database;
import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.internal.database.Begin;
import dev.allot.kernel.internal.database.Preamble;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** One throw-away PostgreSQL for the test JVM, with plain JDBC transactions in place of the container's. */
final class LocalDatabase implements Database {
    private static final ThreadLocal<Sql> CURRENT = new ThreadLocal<>();

    private final PGSimpleDataSource source = new PGSimpleDataSource();
    private final ConcurrentLinkedDeque<Connection> idle = new ConcurrentLinkedDeque<>();

    LocalDatabase() {
        try {
            // It stops itself when the JVM ends.
            EmbeddedPostgres postgres = EmbeddedPostgres.builder()
                    .setServerConfig("listen_addresses", "127.0.0.1")
                    .setServerConfig("unix_socket_directories", "")
                    .start();
            source.setUrl("jdbc:postgresql://127.0.0.1:" + postgres.getPort() + "/postgres?user=postgres");
            source.setSocketFactory(RoundTrips.class.getName());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    PGSimpleDataSource source() {
        return source;
    }

    /** The transaction that this thread is in. */
    static @Nullable Sql current() {
        return CURRENT.get();
    }

    @Override
    public <T> T read(Function<Sql, T> work) {
        return borrow(work);
    }

    @Override
    public <T> T snapshot(Function<Sql, T> work) {
        return inTransaction(Begin.SNAPSHOT, work, result -> true);
    }

    @Override
    public <T> T transaction(Function<Sql, T> work) {
        return inTransaction(Begin.WORK, work, result -> true);
    }

    <T> T inTransaction(String begin, Function<Sql, T> work, Predicate<T> commits) {
        return inTransaction(
                sql -> {
                    sql.execute(begin);
                    return work.apply(sql);
                },
                commits);
    }

    <T> T inTransaction(Function<Sql, T> work, Predicate<T> commits) {
        Sql outer = CURRENT.get();
        return borrow(sql -> {
            CURRENT.set(sql);
            boolean commit = false;
            try {
                sql.connection().setAutoCommit(false);
                try {
                    T result = work.apply(sql);
                    commit = commits.test(result);
                    return result;
                } finally {
                    CURRENT.set(outer);
                    if (!commit) {
                        sql.connection().rollback();
                    }
                    // This commits what is left.
                    sql.connection().setAutoCommit(true);
                }
            } catch (SQLException e) {
                throw new SqlFailure(e);
            }
        });
    }

    private <T> T borrow(Function<Sql, T> work) {
        try {
            Connection pooled = idle.poll();
            Connection connection = pooled == null ? Preamble.carriedBy(source.getConnection()) : pooled;
            try {
                return work.apply(new Sql(connection));
            } finally {
                idle.push(connection);
            }
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }
}
