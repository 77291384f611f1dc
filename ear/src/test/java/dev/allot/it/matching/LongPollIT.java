package dev.allot.it.matching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Client;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LongPollIT extends OnPayara {
    private final String name = unique("lobby");
    private final String queue = "/v1/match-queues/" + name;

    /** More than the server has threads or connections: if a poll held either, the partners could not enter. */
    @Test
    void hundredsWaitAtOnceAndEachWakesWithItsMatch() {
        admin.put(queue).expect(201);
        enterRooms("host", 300);
        List<CompletableFuture<Reply>> polls =
                IntStream.range(0, 300).mapToObj(i -> poll("host" + i)).toList();
        long began = System.nanoTime();
        assertThat(reader.get(queue + "/tickets/host0?wait=PT1S").text("status"))
                .isEqualTo("waiting");
        assertThat(Duration.ofNanos(System.nanoTime() - began)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
        assertThat(polls).noneMatch(CompletableFuture::isDone);

        enterRooms("guest", 300);

        for (int i = 0; i < polls.size(); i++) {
            assertThat(polls.get(i).join().text("match/members/1")).isEqualTo("guest" + i);
        }
        assertThat(poll("host0").join().text("status")).isEqualTo("matched");
    }

    @Test
    void aPollOutlastsARenewalAndWakesOnACancel() {
        admin.put(queue).expect(201);
        app.put(queue + "/tickets/ana").expect(201);
        CompletableFuture<Reply> poll = poll("ana");
        app.put(queue + "/tickets/ana").expect(200);
        reader.get(queue + "/tickets/ana?wait=PT0.3S").expect(200);

        app.delete(queue + "/tickets/ana").expect(204);

        assertThat(poll.join().text("status")).isEqualTo("ended");
    }

    @Test
    void deadlinesFireWithNoWriteToTriggerThem() {
        admin.put(queue, json("{'ticketTtl': 'PT2S'}")).expect(201);
        String picky = "{'attributes': {'level': 1}, 'wants': {'level': [9]}%s}";
        app.put(queue + "/tickets/gone", json(picky, "")).expect(201);
        app.put(queue + "/tickets/ana", json(picky, json(", 'widen': [{'after': 'PT1S', 'wants': {}}]")))
                .expect(201);
        app.put(queue + "/tickets/ben").expect(201);

        assertThat(poll("ben").join().text("match/members/0")).isEqualTo("ana");
        assertThat(poll("gone").join().text("status")).isEqualTo("expired");
        assertThat(events(queue)).hasSize(3);
    }

    /** Fails well before the wait is over, so that only being woken can pass. */
    private CompletableFuture<Reply> poll(String member) {
        return Client.HTTP
                .sendAsync(
                        reader.request(queue + "/tickets/" + member + "?wait=PT60S")
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Reply(response).expect(200))
                .orTimeout(30, TimeUnit.SECONDS);
    }

    private void enterRooms(String prefix, int count) {
        String step =
                "{'op': 'matching.enter', 'queue': '%s', 'member': '%s', 'attributes': {'room': %d}, 'wants': {'room': [%<d]}}";
        String steps = IntStream.range(0, count)
                .mapToObj(i -> json(step, name, prefix + i, i))
                .collect(Collectors.joining(","));
        app.post("/v1/bundles", json("{'atomic': false, 'steps': [%s]}", steps)).expect(200);
    }
}
