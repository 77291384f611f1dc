package dev.allot.faults.check;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * What the checker needs of an event.
 *
 * @param type without {@code allot.}
 * @param target the name of its source
 * @param reference the transaction or match that it is about, or null
 */
public record FeedEvent(long sequence, String id, String type, String target, String subject, String reference) {
    public static FeedEvent of(JsonNode event) {
        String source = event.required("source").asText();
        JsonNode data = event.required("data");
        JsonNode match = data.path("match");
        return new FeedEvent(
                Long.parseLong(event.required("sequence").asText()),
                event.required("id").asText(),
                event.required("type").asText().substring("allot.".length()).intern(),
                source.substring(source.lastIndexOf('/') + 1).intern(),
                event.required("subject").asText(),
                (match.isMissingNode() ? data.path("transaction") : match.isObject() ? match.path("id") : match)
                        .textValue());
    }
}
