package dev.allot.launcher;

import dev.allot.client.Failure;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.ds.PGSimpleDataSource;

/** Tries the operator's database before Payara does, whose complaint would come late and be hard to read. */
final class DatabaseCheck {
    private static final int OLDEST_VERSION = 15;
    private static final int LOGIN_SECONDS = 20;

    private DatabaseCheck() {}

    static void require(DatabaseAddress database) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(database.jdbcUrl());
        source.setLoginTimeout(LOGIN_SECONDS);
        String subject = "The database at " + database.place();
        try (Connection connection = source.getConnection(database.user(), database.password());
                Statement statement = connection.createStatement();
                ResultSet facts =
                        statement.executeQuery("select pg_is_in_recovery(), current_setting('server_encoding')")) {
            facts.next();
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < OLDEST_VERSION) {
                throw new Failure(
                        subject + " is PostgreSQL " + version + ". Allot needs " + OLDEST_VERSION + " or later.");
            }
            if (facts.getBoolean(1)) {
                throw new Failure(subject + " is a standby. ALLOT_DB_URL must name the primary, or all the hosts.");
            }
            if (!"UTF8".equals(facts.getString(2))) {
                throw new Failure(subject + " has the encoding " + facts.getString(2) + ". Allot needs UTF8.");
            }
        } catch (SQLException e) {
            throw new Failure(
                    "Cannot connect to the database at " + database.place() + " (ALLOT_DB_URL): " + e.getMessage(), e);
        }
    }
}
