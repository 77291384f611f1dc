package dev.allot.it.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Db;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import dev.allot.it.harness.Transaction;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Crowds that read, beside those who write. */
class ReadersIT extends OnPayara {
    private final String list = "/v1/waitlists/" + unique("gig");

    @BeforeEach
    void openList() {
        admin.put(list, Map.of("capacity", 0)).expect(201);
    }

    @Test
    void eachOfACrowdReadsItsOwnWriteAtOnce() {
        Crowd.of(32, client -> {
            for (int round = 0; round < 5; round++) {
                String member = unique("m");
                String entry = list + "/entries/" + member;
                app.put(entry).expect(201);
                assertThat(reader.get(entry).expect(200).text("member")).isEqualTo(member);
                app.delete(entry).expect(204);
                reader.get(entry).expect(404);
                assertThat(reader.get("/v1/events?subject=" + member).json().get("items"))
                        .hasSize(2);
            }
            return client;
        });
    }

    /** There are more of them than the node has connections or threads. */
    @Test
    void readsThatAreStuckLeaveWritesAndHealthTheirWay() {
        String wallet = "/v1/wallets/" + unique("w");
        app.put(wallet).expect(201);
        List<CompletableFuture<Reply>> reads;
        try (Transaction holder = Db.begin()) {
            holder.execute("LOCK TABLE allot_wallet.entry");
            reads = Stream.generate(() -> Crowd.later(() -> reader.get(wallet + "/entries")))
                    .limit(100)
                    .toList();
            holder.awaitBlocking();

            for (int member = 0; member < 20; member++) {
                app.put(list + "/entries/m" + member).expect(201);
                anonymous.get("/health/ready").expect(200);
            }
            assertThat(reads).noneMatch(CompletableFuture::isDone);
        }
        assertThat(reads)
                .map(CompletableFuture::join)
                .allMatch(read -> read.status() == 200 || read.code().equals("busy"));
    }

    @Test
    void readersOfTheFeedDoNotQueueOnTheSequencersRow() {
        String waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted";
        try (Transaction holder = Db.begin()) {
            holder.execute("SELECT FROM allot_events.feed FOR UPDATE");
            app.put(list + "/entries/ana").expect(201);
            CompletableFuture<List<Reply>> readers =
                    Crowd.later(() -> Crowd.of(30, client -> reader.get("/v1/events?after=latest")));

            await().pollInterval(Duration.ofMillis(20)).until(() -> {
                assertThat(Db.number(waiting)).as("only the sequencer waits").isLessThanOrEqualTo(1);
                return readers.isDone();
            });
            assertThat(Crowd.statuses(readers.join())).containsOnlyKeys(200);
        }
        assertThat(events(list)).hasSize(1);
    }
}
