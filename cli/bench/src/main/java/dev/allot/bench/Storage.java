package dev.allot.bench;

import dev.allot.embedded.Ports;
import dev.allot.embedded.Postgres;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.postgresql.PGConnection;

/** What the benchmark does in PostgreSQL itself. No other class here knows Allot's tables. */
final class Storage implements AutoCloseable {
    /** Keeps API keys, and moves the feed's start as retention would. */
    private static final String EMPTY = """
            DO $$ BEGIN
                SET LOCAL lock_timeout = '200ms';
                UPDATE allot_events.feed SET pruned = (SELECT min(position) FROM allot_events.cursor);
                EXECUTE (
                    SELECT 'TRUNCATE allot_events.event, allot_kernel.answer, allot_kernel.audit, '
                        || string_agg(format('%I.%I', schemaname, tablename), ', ')
                    FROM pg_tables
                    WHERE schemaname IN ('allot_waitlist', 'allot_matching', 'allot_wallet', 'allot_codes')
                        AND tablename <> 'flyway_schema_history');
            END $$""";

    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final String UNRELAYED = """
            SELECT (SELECT coalesce(sum(cardinality(types)), 0) FROM allot_events.outbox)
                + greatest(position, (SELECT max(position) FROM allot_events.event)) - position
            FROM allot_events.cursor WHERE name = 'jms'""";
    private static final String HEAD =
            "SELECT greatest(pruned, (SELECT max(position) FROM allot_events.event)) FROM allot_events.feed";
    private static final String IMPORTED_CODES = """
            COPY (SELECT id, pool_id, code FROM allot_codes.code ORDER BY id
                  OFFSET current_setting('bench.stock')::int) TO STDOUT""";

    private final Postgres postgres;
    private final String password;
    private final Connection connection;

    Storage(Postgres postgres, String password) throws SQLException {
        this.postgres = postgres;
        this.password = password;
        this.connection = postgres.connect();
    }

    Map<String, String> libpqEnvironment() {
        return Map.of(
                "PGHOST", Ports.LOOPBACK,
                "PGPORT", Integer.toString(postgres.port()),
                "PGUSER", Postgres.USER,
                "PGDATABASE", Postgres.USER,
                "PGPASSWORD", password);
    }

    /** Returns false if Allot's background work was in the way. The relay must have caught up. */
    boolean tryToEmpty() {
        try (Statement statement = connection.createStatement()) {
            statement.execute(EMPTY);
            return true;
        } catch (SQLException e) {
            if (LOCK_NOT_AVAILABLE.equals(e.getSQLState())) {
                return false;
            }
            throw new BenchFailure("Emptying the tables", e);
        }
    }

    /** Committed events that the broker does not have yet, with a position or without. */
    long unrelayedEvents() {
        return number(UNRELAYED);
    }

    long feedHead() {
        return number(HEAD);
    }

    /** Holds a snapshot open during the work, as a long report or a backup would. */
    <T> T underSnapshot(Supplier<T> work) {
        try (Connection holder = postgres.connect();
                Statement statement = holder.createStatement()) {
            statement.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");
            return work.get();
        } catch (SQLException e) {
            throw new BenchFailure("Holding a snapshot", e);
        }
    }

    /** Makes an empty twin of the codes' table, and saves all rows but the first {@code stock} for it. */
    void prepareCodeCopy(int stock, Path file) {
        execute("CREATE TABLE public.copied_code (LIKE allot_codes.code INCLUDING ALL)");
        set("bench.stock", stock);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            connection.unwrap(PGConnection.class).getCopyAPI().copyOut(IMPORTED_CODES, out);
        } catch (IOException | SQLException e) {
            throw new BenchFailure("Saving the codes", e);
        }
    }

    void copyCodes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn("COPY public.copied_code (id, pool_id, code) FROM STDIN", in);
        } catch (IOException | SQLException e) {
            throw new BenchFailure("COPY", e);
        }
    }

    /** Hands a number to later statements that can have no parameters. */
    void set(String name, int value) {
        try (PreparedStatement setting = connection.prepareStatement("SELECT set_config(?, ?, false)")) {
            setting.setString(1, name);
            setting.setString(2, Integer.toString(value));
            setting.execute();
        } catch (SQLException e) {
            throw new BenchFailure("PostgreSQL", e);
        }
    }

    void execute(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new BenchFailure("PostgreSQL", e);
        }
    }

    long number(String query) {
        return Long.parseLong(text(query));
    }

    String text(String query) {
        return rows(query).get(0).get(0);
    }

    List<List<String>> rows(String query) {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(String.valueOf(result.getString(column)));
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new BenchFailure("PostgreSQL", e);
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
