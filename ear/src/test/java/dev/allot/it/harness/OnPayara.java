package dev.allot.it.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jboss.arquillian.container.test.api.RunAsClient;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;

/** A test of the whole, as a client. All such tests share one deployment and database, so they use fresh names. */
@ExtendWith(ArquillianExtension.class)
@RunAsClient
public abstract class OnPayara {
    private static final String UNNUMBERED = "SELECT count(*) FROM allot_events.outbox WHERE id <= ?";
    private static final AtomicInteger NAMES = new AtomicInteger();

    protected static final Client anonymous = Client.anonymous();
    protected static final Client admin = Client.withKey(Installation.adminKey());
    protected static Client app;
    protected static Client reader;

    @BeforeAll
    static void issueKeys() {
        if (reader == null) {
            await("readiness").until(() -> anonymous.get("/health/ready").status() == 200);
            app = withRole("app");
            reader = withRole("read");
        }
    }

    protected static String unique(String prefix) {
        return prefix + "-" + NAMES.incrementAndGet();
    }

    /** A name as a path segment or a query's value. */
    protected static String encode(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** JSON written with single quotes, then formatted. */
    protected static String json(String template, Object... values) {
        return template.replace('\'', '"').formatted(values);
    }

    protected static void assertInvariants() {
        Reply report = admin.get("/v1/invariants").expect(200);
        assertThat(report.json().get("checks"))
                .isNotEmpty()
                .filteredOn(check -> check.get("violations").asLong() != 0)
                .isEmpty();
        assertThat(report.text("ok")).isEqualTo("true");
    }

    /** All that has been committed so far about one list, queue, wallet or pool, given by its path. */
    protected static List<JsonNode> events(String source) {
        awaitSequencer();
        return admin.items("/v1/events?source=" + encode(source));
    }

    /** Returns once every event that is committed now has its place in the feed. */
    protected static void awaitSequencer() {
        try (Connection connection = Db.connect()) {
            Sql sql = new Sql(connection);
            long newest = sql.number("SELECT coalesce(max(id), 0) FROM allot_events.outbox");
            await("the sequencer").pollInterval(Duration.ofMillis(10)).until(() -> sql.number(UNNUMBERED, newest) == 0);
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    private static Client withRole(String role) {
        Reply created = admin.post("/v1/api-keys", Map.of("name", "suite-" + role, "role", role));
        return Client.withKey(created.expect(201).text("key"));
    }
}
