package dev.allot.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.it.harness.Client;
import dev.allot.it.harness.Contention;
import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Db;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import dev.allot.it.harness.Transaction;
import dev.allot.it.harness.Tripwire;
import dev.allot.it.harness.Tripwire.Moment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class IdempotencyIT extends OnPayara {
    private static final String REPLAYED = "Idempotent-Replayed";

    private final String wallet = unique("keyed");
    private final String path = "/v1/wallets/" + wallet;
    private final Client keyed = app.idempotent(unique("key"));

    @BeforeEach
    void openWallet() {
        app.put(path).expect(201);
    }

    @Test
    void simultaneousRepeatsTakeEffectOnceAndGetOneAnswer() {
        Contention before = Contention.now();

        List<Reply> replies = Crowd.of(64, i -> keyed.post(path + "/credits", Map.of("amount", 5)));

        assertThat(Crowd.statuses(replies)).isEqualTo(Map.of(201, 64L));
        assertThat(replies).map(Reply::body).containsOnly(replies.get(0).body());
        assertThat(replies)
                .filteredOn(reply -> "true".equals(reply.header(REPLAYED)))
                .hasSize(63);
        assertThat(app.get(path).number("balance")).isEqualTo(5);
        assertThat(events(path)).hasSize(1);
        before.assertNoneSince();
    }

    /** The two share no row and no lane, so only the key itself can keep them apart. */
    @Test
    void aKeyWhoseFirstUseHasNotCommittedYetCannotServeAnotherRequest() {
        String list = "/v1/waitlists/" + unique("keyed");
        admin.put(list, Map.of("capacity", 1)).expect(201);
        try (Tripwire wire = new Tripwire(wallet, Moment.AT_COMMIT, "PERFORM pg_advisory_xact_lock(1)");
                Transaction gate = Db.begin()) {
            gate.execute("SELECT pg_advisory_xact_lock(1)");
            CompletableFuture<Reply> first = Crowd.later(() -> keyed.post(path + "/credits", Map.of("amount", 5)));
            gate.awaitBlocking();
            CompletableFuture<Reply> second = Crowd.later(() -> keyed.put(list + "/entries/ana"));
            await().pollInSameThread().until(() -> gate.number("SELECT count(*) FROM pg_locks WHERE NOT granted") == 2);

            gate.rollback();

            first.join().expect(201);
            assertThat(second.join().expect(422).code()).isEqualTo("idempotency-key-reused");
            assertThat(wire.trips()).isEqualTo(1);
        }
        assertThat(app.get(list).number("taken")).isZero();
    }
}
