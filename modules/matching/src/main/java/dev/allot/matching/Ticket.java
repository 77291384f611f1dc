package dev.allot.matching;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member's latest ticket in a queue, with the profile as it was sent.
 *
 * @param match the match that it is or was in
 * @param since when it entered; a renewal keeps this
 * @param expiresAt null unless it is live
 * @param endedAt null while it is live
 */
public record Ticket(
        String queue,
        String member,
        TicketStatus status,
        @Nullable Partners match,
        Instant since,
        @Nullable Instant expiresAt,
        @Nullable Instant endedAt,
        @Nullable JsonNode attributes,
        @Nullable JsonNode wants,
        @Nullable JsonNode avoid,
        @Nullable JsonNode widen) {

    /** A match's id and all its members, the longest waiter first. */
    public record Partners(String id, List<String> members) {}
}
