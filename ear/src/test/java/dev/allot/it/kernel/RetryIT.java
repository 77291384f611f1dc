package dev.allot.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.it.harness.Contention;
import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Db;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import dev.allot.it.harness.Transaction;
import dev.allot.it.harness.Tripwire;
import dev.allot.it.harness.Tripwire.Moment;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** PostgreSQL itself raises these failures, but for the last. A retry in the same transaction would meet 25P02. */
@Tag("retry")
class RetryIT extends OnPayara {
    private static final String BLOCKED = "SELECT cardinality(pg_blocking_pids(?::int))";

    private final String wallet = unique("retried");
    private final String path = "/v1/wallets/" + wallet;
    private Contention before;

    @BeforeEach
    void openWallet() {
        app.put(path).expect(201);
        before = Contention.now();
    }

    @Test
    void aDeadlockIsRetriedAndTakesEffectOnce() {
        // The victim is whoever looks for the cycle first, so Allot is held at a gate until its rival waits.
        String closeTheCycle = """
                IF trip = 1 THEN
                    PERFORM pg_advisory_xact_lock(1);
                    SET LOCAL deadlock_timeout = '10ms';
                    PERFORM pg_advisory_xact_lock(2);
                END IF""";
        try (Tripwire wire = new Tripwire(wallet, Moment.AT_THE_WRITE, closeTheCycle);
                Transaction gate = Db.begin();
                Transaction rival = Db.begin()) {
            gate.execute("SELECT pg_advisory_xact_lock(1)");
            rival.execute("SET LOCAL deadlock_timeout = '1min'; SELECT pg_advisory_xact_lock(2)");
            long rivalPid = rival.number("SELECT pg_backend_pid()");
            CompletableFuture<Reply> credit = Crowd.later(this::credit);
            gate.awaitBlocking();
            CompletableFuture<Long> rivalLocked = Crowd.later(
                    () -> rival.number("SELECT id FROM allot_wallet.wallet WHERE name = ? FOR UPDATE", wallet));
            await().until(() -> Db.number(BLOCKED, rivalPid) > 0);

            gate.rollback();
            rivalLocked.join();
            rival.rollback();

            assertTookEffectOnce(credit.join(), wire, "40P01");
        }
        // Also keeps a late report of this deadlock out of the next test's count.
        await().atMost(Duration.ofSeconds(20)).until(() -> before.since().deadlocks() == 1);
    }

    /** At READ COMMITTED, waiting for a row that then moves to another partition is a serialization failure. */
    @ParameterizedTest
    @EnumSource
    void aSerializationFailureIsRetriedAndTakesEffectOnce(Moment moment) {
        Db.execute("""
                DROP TABLE IF EXISTS public.moving;
                CREATE TABLE public.moving (side int) PARTITION BY LIST (side);
                CREATE TABLE public.moving_from PARTITION OF public.moving FOR VALUES IN (1);
                CREATE TABLE public.moving_to PARTITION OF public.moving FOR VALUES IN (2);
                INSERT INTO public.moving VALUES (1)""");
        try (Tripwire wire = new Tripwire(wallet, moment, "PERFORM FROM public.moving FOR UPDATE");
                Transaction mover = Db.begin()) {
            mover.execute("UPDATE public.moving SET side = 2");
            CompletableFuture<Reply> credit = Crowd.later(this::credit);
            mover.awaitBlocking();

            mover.commit();

            assertTookEffectOnce(credit.join(), wire, "40001");
        }
    }

    @Test
    void retriesEndInBusyWithNothingDone() {
        try (Tripwire wire = new Tripwire(wallet, Moment.AT_COMMIT, "RAISE serialization_failure")) {
            Reply refused = credit().expect(503);

            assertThat(refused.code()).isEqualTo("busy");
            assertThat(refused.header("Retry-After")).isNotNull();
            assertThat(wire.trips()).isBetween(2L, 10L);
        }
        assertThat(app.get(path).number("balance")).isZero();
    }

    private Reply credit() {
        return app.post(path + "/credits", Map.of("amount", 5));
    }

    private void assertTookEffectOnce(Reply credit, Tripwire wire, String sqlState) {
        assertThat(credit.expect(201).number("balance")).isEqualTo(5);
        assertThat(wire.trips()).isEqualTo(2);
        assertThat(before.since().retries()).isEqualTo(1);
        assertThat(reader.get("/metrics").body()).containsPattern("retries_total\\{\\w+=\"" + sqlState + "\"} [1-9]");
        assertThat(app.get(path).number("balance")).isEqualTo(5);
        assertThat(app.items(path + "/entries")).hasSize(1);
        assertThat(events(path)).hasSize(1);
    }
}
