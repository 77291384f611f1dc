package dev.allot.it.harness;

import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;

/** The deployment's database, reached past the deployment. Each statement here commits by itself. */
public final class Db {
    private Db() {}

    public static Connection connect() {
        try {
            return Installation.database().connect();
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    /** Closing it puts the server's own value back. */
    public interface Setting extends AutoCloseable {
        @Override
        void close();
    }

    /** Changes a setting of the server, which its sessions notice soon after. */
    public static Setting set(String name, String value) {
        execute("ALTER SYSTEM SET " + name + " = " + value);
        execute("SELECT pg_reload_conf()");
        return () -> {
            execute("ALTER SYSTEM RESET " + name);
            execute("SELECT pg_reload_conf()");
        };
    }

    public static Transaction begin() {
        return new Transaction(connect());
    }

    public static void execute(String statements, Object... arguments) {
        with(sql -> {
            sql.execute(statements, arguments);
            return null;
        });
    }

    public static long number(String query, Object... arguments) {
        return with(sql -> sql.number(query, arguments));
    }

    /** The first column of every row. */
    public static List<String> texts(String query, Object... arguments) {
        try (Transaction transaction = begin()) {
            List<String> texts = transaction.texts(query, arguments);
            transaction.commit();
            return texts;
        }
    }

    private static <T> T with(Function<Sql, T> work) {
        try (Connection connection = connect()) {
            return work.apply(new Sql(connection));
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }
}
