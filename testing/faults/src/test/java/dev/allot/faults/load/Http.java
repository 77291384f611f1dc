package dev.allot.faults.load;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Calls with one API key, for setting up and for reading. Anything but a success fails the test. */
public record Http(String apiKey) {
    public static final ObjectMapper JSON = new ObjectMapper();
    public static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(2))
            .build();

    public HttpRequest.Builder request(URI node, String method, String path, String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(node.resolve(path))
                .timeout(Duration.ofMinutes(5))
                .header("Authorization", "Bearer " + apiKey);
        return body.isEmpty()
                ? request.method(method, BodyPublishers.noBody())
                : request.header("Content-Type", body.startsWith("{") ? "application/json" : "text/plain")
                        .method(method, BodyPublishers.ofString(body));
    }

    public JsonNode get(URI node, String path) {
        return send(node, "GET", path, "");
    }

    /** Single quotes in the body stand for double ones. */
    public JsonNode send(URI node, String method, String path, String body) {
        try {
            HttpResponse<String> response = CLIENT.send(
                    request(node, method, path, body.replace('\'', '"')).build(), BodyHandlers.ofString());
            if (response.statusCode() >= 300) {
                throw new IOException(
                        method + " " + path + " answered " + response.statusCode() + " " + response.body());
            }
            return JSON.readTree(response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Every item of a collection. The feed, whose {@code next} is never null, ends at an empty page. */
    public <T> List<T> all(URI node, String path, Function<JsonNode, T> read) {
        List<T> all = new ArrayList<>();
        String after = "";
        while (true) {
            JsonNode page = get(node, path + (path.contains("?") ? "&" : "?") + "limit=1000" + after);
            page.required("items").forEach(item -> all.add(read.apply(item)));
            if (!page.hasNonNull("next") || page.get("items").isEmpty()) {
                return all;
            }
            after = "&after=" + URLEncoder.encode(page.get("next").asText(), StandardCharsets.UTF_8);
        }
    }
}
