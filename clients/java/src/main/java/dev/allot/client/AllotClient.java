package dev.allot.client;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls one Allot with one key, from any number of threads. A body is a string, sent as it is, or an object, sent as JSON. */
public final class AllotClient {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final Duration CONNECT_LIMIT = Duration.ofSeconds(5);

    /** Checking the invariants reads every row. */
    private static final Duration ANSWER_LIMIT = Duration.ofMinutes(10);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_LIMIT)
            .build();
    private final URI uri;
    private final String key;

    public AllotClient(URI uri, String key) {
        if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("https?")) {
            throw new Failure("Allot's address must look like http://127.0.0.1:8080.");
        }
        if (!key.strip().matches("[!-~]+")) {
            throw new Failure("An API key has only visible ASCII characters.");
        }
        this.uri = URI.create(uri.toString().replaceFirst("/+$", ""));
        this.key = key.strip();
    }

    /** A name, encoded as one segment of a path or as a query value. */
    public static String segment(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public URI uri() {
        return uri;
    }

    public Reply get(String path) {
        return send("GET", path, null, Map.of());
    }

    public Reply put(String path, @Nullable Object body) {
        return send("PUT", path, body, Map.of());
    }

    public Reply post(String path, @Nullable Object body) {
        return send("POST", path, body, Map.of());
    }

    public Reply patch(String path, @Nullable Object body) {
        return send("PATCH", path, body, Map.of());
    }

    public Reply delete(String path) {
        return send("DELETE", path, null, Map.of());
    }

    /** Returns any answer, and throws {@link Failure} if there is none. */
    public Reply send(String method, String path, @Nullable Object body, Map<String, String> headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(uri + path))
                .timeout(ANSWER_LIMIT)
                .header("Authorization", "Bearer " + key)
                .method(method, BodyPublishers.noBody());
        if (body != null) {
            String text = body instanceof String given
                    ? given
                    : JSON.valueToTree(body).toString();
            request.header("Content-Type", "application/json").method(method, BodyPublishers.ofString(text));
        }
        headers.forEach(request::setHeader);
        try {
            HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.body());
        } catch (ConnectException e) {
            throw new Failure("Nothing answers at " + uri + ". Is Allot running?", e);
        } catch (IOException e) {
            throw new Failure("No answer from " + uri + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("Interrupted while waiting for " + uri + ".", e);
        }
    }
}
