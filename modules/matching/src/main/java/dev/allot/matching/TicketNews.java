package dev.allot.matching;

import dev.allot.events.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data of every matching event.
 *
 * @param match the match's id; null, like its members, if the ticket was cancelled or expired while it waited
 */
public record TicketNews(
        String queue,
        String member,
        @Nullable String match,
        @Nullable List<String> members) {
    /** The source of a queue's events. */
    public static String source(String queue) {
        return Event.source("match-queues", queue);
    }
}
