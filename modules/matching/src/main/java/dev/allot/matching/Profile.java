package dev.allot.matching;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Json;
import dev.allot.matching.internal.ProfileReader;
import org.jspecify.annotations.Nullable;

/**
 * What a member is and wants, in the JSON of the API. Any part may be absent.
 *
 * @param attributes such as {@code {"age": 27, "speaks": ["en", "pt"]}}
 * @param wants such as {@code {"age": {"min": 25}, "speaks": ["pt"]}}
 * @param avoid an array of members
 * @param widen such as {@code [{"after": "PT30S", "wants": {}}]}
 */
public record Profile(
        @Nullable JsonNode attributes,
        @Nullable JsonNode wants,
        @Nullable JsonNode avoid,
        @Nullable JsonNode widen) {
    /** Fits everyone who wants nothing. */
    public static final Profile PLAIN = new Profile(null, null, null, null);

    public Profile {
        ProfileReader.check(attributes, wants, avoid, widen);
    }

    /** From a JSON object with the four fields. */
    public static Profile parse(String json) {
        JsonNode body = Json.read(json);
        return new Profile(field(body, "attributes"), field(body, "wants"), field(body, "avoid"), field(body, "widen"));
    }

    private static @Nullable JsonNode field(JsonNode body, String name) {
        return body.hasNonNull(name) ? body.get(name) : null;
    }
}
