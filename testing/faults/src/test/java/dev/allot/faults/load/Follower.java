package dev.allot.faults.load;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Reads the feed while it grows, from any node, resuming after the last event that it saw. */
public final class Follower implements AutoCloseable {
    private static final int PAGE = 1_000;

    private final Http http;
    private final Supplier<List<URI>> nodes;
    private final List<String> ids = Collections.synchronizedList(new ArrayList<>());
    private final CompletableFuture<Void> following;
    private volatile boolean stopping;
    private String after = "";

    public Follower(Http http, Supplier<List<URI>> nodes) {
        this.http = http;
        this.nodes = nodes;
        following = Threads.start(this::follow);
    }

    public List<String> ids() {
        return List.copyOf(ids);
    }

    public boolean hasRead(String id) {
        return ids.lastIndexOf(id) >= 0;
    }

    @Override
    public void close() {
        stopping = true;
        following.join();
    }

    private void follow() {
        for (int turn = 0; !stopping; turn++) {
            List<URI> listed = nodes.get();
            if (readPage(listed.get(turn % listed.size())) < PAGE) {
                Threads.sleep(Duration.ofMillis(200));
            }
        }
    }

    private int readPage(URI node) {
        try {
            HttpResponse<String> response = Http.CLIENT.send(
                    http.request(node, "GET", "/v1/events?limit=" + PAGE + after, "")
                            .timeout(Duration.ofSeconds(3))
                            .build(),
                    BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                return 0;
            }
            JsonNode page = Http.JSON.readTree(response.body());
            page.required("items").forEach(event -> ids.add(event.required("id").asText()));
            after = "&after=" + page.required("next").asText();
            return page.get("items").size();
        } catch (IOException nodeIsDown) {
            return 0;
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
