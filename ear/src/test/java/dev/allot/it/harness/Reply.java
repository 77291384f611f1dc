package dev.allot.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Json;
import java.net.http.HttpResponse;

/** An HTTP answer, read whole. Paths into its JSON are separated by slashes, as in {@code match/members/0}. */
public record Reply(HttpResponse<String> response) {
    public int status() {
        return response.statusCode();
    }

    public String body() {
        return response.body();
    }

    public JsonNode json() {
        return Json.read(body());
    }

    /** Null for JSON's null. */
    public String text(String path) {
        JsonNode value = at(path);
        return value.isNull() ? null : value.asText();
    }

    public long number(String path) {
        JsonNode value = at(path);
        assertThat(value.isIntegralNumber())
                .as("%s is an integer in %s", path, this)
                .isTrue();
        return value.longValue();
    }

    /** The problem's code, or null if the request succeeded. */
    public String code() {
        return status() < 400 ? null : text("code");
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public Reply expect(int status) {
        assertThat(status()).as("%s", this).isEqualTo(status);
        return this;
    }

    @Override
    public String toString() {
        return response.request().method() + " " + response.uri().getRawPath() + " -> " + status() + " " + body();
    }

    private JsonNode at(String path) {
        JsonNode value = json().at("/" + path);
        assertThat(value.isMissingNode()).as("%s is missing in %s", path, this).isFalse();
        return value;
    }
}
