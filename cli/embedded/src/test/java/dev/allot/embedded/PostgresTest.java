package dev.allot.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresTest {
    private static final String PASSWORD = "it's a 'secret' %41";

    @TempDir
    static Path folder;

    private static Postgres postgres;

    @BeforeAll
    static void start() throws IOException {
        // What a first start leaves when it is interrupted.
        Files.writeString(
                Disk.privateFolder(folder.resolve("primary/cluster.partial")).resolve("PG_VERSION"), "18");
        postgres = new Postgres(folder.resolve("primary"), Ports.free(), PASSWORD, line -> {}).start();
    }

    @AfterAll
    static void stop() {
        postgres.close();
    }

    @Test
    void isDurableAndAsksForThePassword() {
        assertThat(query(postgres, "show server_version")).startsWith("18.");
        assertThat(query(postgres, "show fsync")).isEqualTo("on");
        assertThat(query(postgres, "show synchronous_commit")).isEqualTo("on");
        assertThat(query(postgres, "show listen_addresses")).isEqualTo("127.0.0.1");
        assertThatThrownBy(() -> DriverManager.getConnection(postgres.jdbcUrl(), Postgres.USER, "wrong"))
                .hasMessageContaining("password authentication failed");
    }

    @Test
    void keepsACommitThroughACrash() {
        query(postgres, "create table crashed as select 'kept' as word");
        postgres.crash();
        postgres.start();
        assertThat(query(postgres, "select word from crashed")).isEqualTo("kept");
    }

    @Test
    void stopsAServerThatWasLeftInItsFolder() {
        Postgres leftover = postgres;
        postgres = new Postgres(folder.resolve("primary"), leftover.port(), PASSWORD, line -> {}).start();
        assertThat(leftover.onExit()).succeedsWithin(Duration.ofSeconds(5));
        assertThat(query(postgres, "select 1")).isEqualTo("1");
    }

    @Test
    void aPromotedStandbyHasEveryCommit() {
        query(postgres, "create table copied as select 1 as n");
        try (Postgres standby = postgres.standby(folder.resolve("standby"), Ports.free(), line -> {})
                .start()) {
            query(postgres, "insert into copied values (2)");
            assertThat(Wait.until(
                            Duration.ofSeconds(10), () -> "3".equals(query(standby, "select sum(n) from copied"))))
                    .isTrue();
            standby.promote();
            query(standby, "insert into copied values (4)");
            assertThat(query(standby, "select sum(n) from copied")).isEqualTo("7");
        }
    }

    private static String query(Postgres server, String sql) {
        try (Connection connection = server.connect();
                Statement statement = connection.createStatement()) {
            return statement.execute(sql) && statement.getResultSet().next()
                    ? statement.getResultSet().getString(1)
                    : null;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
