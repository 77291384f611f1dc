package dev.allot.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.it.harness.Db;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import dev.allot.it.harness.Tripwire;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A database that answers, and still takes no write. */
class OutageIT extends OnPayara {
    private static final String NO_ROOM_FOR_TABLES = """
            CREATE FUNCTION public.no_room() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
            CREATE EVENT TRIGGER no_room ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS') EXECUTE FUNCTION public.no_room()""";

    private final String wallet = unique("w");

    @BeforeEach
    void openWallet() {
        app.put("/v1/wallets/" + wallet).expect(201);
    }

    @AfterEach
    void recovers() {
        await().until(() -> anonymous.get("/health/ready").status() == 200);
        await().until(() -> credit().status() == 201);
    }

    @Test
    void aReadOnlyPrimary() {
        try (Db.Setting readOnly = Db.set("default_transaction_read_only", "on")) {
            await().until(() -> credit().status() == 503);

            assertThat(credit().expect(503).text("detail")).contains("read-only");
            assertThat(anonymous.get("/health/ready").expect(503).text("checks/1/detail"))
                    .contains("read-only");
        }
    }

    @Test
    void aFullDisk() {
        Db.execute(NO_ROOM_FOR_TABLES);
        try (Tripwire wire = new Tripwire(wallet, Tripwire.Moment.AT_THE_WRITE, "RAISE disk_full")) {
            assertThat(credit().expect(503).text("detail")).isEqualTo("The database's disk is full.");
            assertThat(anonymous.get("/health/ready").expect(503).text("checks/1/detail"))
                    .contains("disk is full");
        } finally {
            Db.execute("DROP FUNCTION public.no_room CASCADE");
        }
    }

    @Test
    void anUnsafeSettingIsOnlyWarnedOf() {
        assertThat(reader.get("/v1/stats").json().get("warnings")).isEmpty();

        try (Db.Setting unsafe = Db.set("track_activities", "off")) {
            await().until(() -> reader.get("/v1/stats").body().contains("track_activities is off"));
            anonymous.get("/health/ready").expect(200);
        }
    }

    private Reply credit() {
        return app.post("/v1/wallets/" + wallet + "/credits", Map.of("amount", 1));
    }
}
