package dev.allot.it.harness;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Calls the deployment with a fixed set of headers. A body that is not a String or bytes is sent as JSON. */
public final class Client {
    public static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    /** Longer than the longest poll that the API allows. */
    private static final Duration TIMEOUT = Duration.ofSeconds(70);

    private final Map<String, String> headers;

    private Client(Map<String, String> headers) {
        this.headers = headers;
    }

    public static Client anonymous() {
        return new Client(Map.of());
    }

    /** With an API key or a member's token. */
    public static Client withKey(String key) {
        return anonymous().header("Authorization", "Bearer " + key);
    }

    public Client header(String name, String value) {
        Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(headers);
        more.put(name, value);
        return new Client(more);
    }

    public Client idempotent(String key) {
        return header("Idempotency-Key", key);
    }

    public Reply get(String path) {
        return send("GET", path, null);
    }

    public Reply delete(String path) {
        return send("DELETE", path, null);
    }

    public Reply put(String path) {
        return send("PUT", path, null);
    }

    public Reply put(String path, Object body) {
        return send("PUT", path, body);
    }

    public Reply post(String path) {
        return send("POST", path, null);
    }

    public Reply post(String path, Object body) {
        return send("POST", path, body);
    }

    public Reply patch(String path, Object body) {
        return send("PATCH", path, body);
    }

    public Reply send(String method, String path, Object body) {
        HttpRequest.Builder request = request(path).method(method, publisher(body));
        if (body != null && !headers.containsKey("Content-Type")) {
            request.header("Content-Type", "application/json");
        }
        try {
            return new Reply(HTTP.send(request.build(), BodyHandlers.ofString(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(method + " " + path, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** Every item of a collection or of the feed, whose cursor never ends but stops moving. */
    public List<JsonNode> items(String path) {
        String first = path + (path.contains("?") ? "&" : "?") + "limit=1000";
        List<JsonNode> items = new ArrayList<>();
        String after = null;
        while (true) {
            Reply page = get(after == null ? first : first + "&after=" + after).expect(200);
            page.json().get("items").forEach(items::add);
            String next = page.text("next");
            if (next == null || next.equals(after)) {
                return items;
            }
            after = next;
        }
    }

    /** For streams and other calls that {@link #send} cannot make. */
    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(Installation.uri() + path)).timeout(TIMEOUT);
        headers.forEach(request::header);
        return request;
    }

    private static BodyPublisher publisher(Object body) {
        if (body == null) {
            return BodyPublishers.noBody();
        }
        if (body instanceof byte[] bytes) {
            return BodyPublishers.ofByteArray(bytes);
        }
        return BodyPublishers.ofString(body instanceof String text ? text : Json.write(body));
    }
}
