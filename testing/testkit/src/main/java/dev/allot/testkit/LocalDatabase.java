package dev.allot.testkit;

import dev.allot.kernel.Database;
import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.internal.Begin;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.postgresql.ds.PGSimpleDataSource;

/** One throw-away PostgreSQL for the test JVM, with plain JDBC transactions in place of the container's. */
final class LocalDatabase implements Database {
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
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    PGSimpleDataSource source() {
        return source;
    }

    @Override
    public <T> T read(Function<Sql, T> work) {
        return borrow(work);
    }

    @Override
    public <T> T snapshot(Function<Sql, T> work) {
        return inTransaction(Begin.SNAPSHOT, "COMMIT", work);
    }

    @Override
    public <T> T transaction(Function<Sql, T> work) {
        return inTransaction(Begin.WORK, "COMMIT", work);
    }

    <T> T inTransaction(String begin, String end, Function<Sql, T> work) {
        return borrow(sql -> {
            sql.execute("BEGIN");
            try {
                sql.execute(begin);
                T result = work.apply(sql);
                sql.execute(end);
                return result;
            } catch (RuntimeException | Error e) {
                sql.execute("ROLLBACK");
                throw e;
            }
        });
    }

    private <T> T borrow(Function<Sql, T> work) {
        try {
            Connection pooled = idle.poll();
            Connection connection = pooled == null ? source.getConnection() : pooled;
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
