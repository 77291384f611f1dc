package dev.allot.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.faults.load.Http;
import dev.allot.faults.load.Threads;
import java.net.URI;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What must hold because there are two nodes, with no fault at all. */
record CrossNode(Http admin, URI one, URI other) {
    private static final Duration LIMIT = Duration.ofSeconds(10);
    private static final int DEADLINES = 10;

    /** Both nodes sweep, and both find each of these deadlines due. */
    void deadlinesFireOnce() {
        String list = "/v1/waitlists/offers";
        String queue = "/v1/match-queues/expiring";
        admin.send(one, "PUT", list, "{'capacity':0,'offerTtl':'PT1S'}");
        admin.send(other, "PUT", queue, "{'ticketTtl':'PT1S'}");
        List<String> members =
                IntStream.range(0, DEADLINES).mapToObj(number -> "m" + number).toList();
        for (String member : members) {
            admin.send(one, "PUT", list + "/entries/" + member, "");
            admin.send(other, "PUT", queue + "/tickets/" + member, "{'wants':{'absent':['x']}}");
        }
        // The second half get their offers when those of the first half expire.
        admin.send(other, "PATCH", list, "{'capacity':" + DEADLINES / 2 + "}");

        await().atMost(LIMIT).during(Duration.ofSeconds(1)).untilAsserted(() -> {
            assertThat(subjects(list, "waitlist.promoted")).isEqualTo(members);
            assertThat(subjects(list, "waitlist.offer-expired")).containsExactlyInAnyOrderElementsOf(members);
            assertThat(subjects(queue, "matching.expired")).containsExactlyInAnyOrderElementsOf(members);
        });
    }

    void longPollWakes() throws Exception {
        String queue = "/v1/match-queues/polled";
        admin.send(one, "PUT", queue, "{}");
        admin.send(one, "PUT", queue + "/tickets/ana", "");
        CompletableFuture<JsonNode> poll =
                CompletableFuture.supplyAsync(() -> admin.get(one, queue + "/tickets/ana?wait=PT50S"), Threads.SHARED);
        assertThatThrownBy(() -> poll.get(700, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);

        admin.send(other, "PUT", queue + "/tickets/bo", "");

        assertThat(poll.get(LIMIT.toSeconds(), TimeUnit.SECONDS)
                        .required("status")
                        .asText())
                .isEqualTo("matched");
    }

    void streamWakes() throws Exception {
        admin.send(other, "PUT", "/v1/waitlists/streamed", "{'capacity':1}");
        HttpResponse<Stream<String>> stream = Http.CLIENT.send(
                admin.request(one, "GET", "/v1/events?subject=watched", "")
                        .header("Accept", "text/event-stream")
                        .timeout(LIMIT)
                        .build(),
                BodyHandlers.ofLines());
        try (Stream<String> lines = stream.body()) {
            CompletableFuture<String> data = CompletableFuture.supplyAsync(
                    () -> lines.filter(line -> line.startsWith("data:"))
                            .findFirst()
                            .orElse("the stream ended"),
                    Threads.SHARED);
            assertThatThrownBy(() -> data.get(700, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);

            admin.send(other, "PUT", "/v1/waitlists/streamed/entries/watched", "");

            assertThat(data.get(LIMIT.toSeconds(), TimeUnit.SECONDS)).contains("allot.waitlist.confirmed");
        }
    }

    private List<String> subjects(String source, String type) {
        return admin.all(
                one,
                "/v1/events?source=" + source + "&type=allot." + type,
                event -> event.required("subject").asText());
    }
}
