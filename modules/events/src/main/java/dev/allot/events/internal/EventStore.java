package dev.allot.events.internal;

import dev.allot.events.Event;
import dev.allot.events.Feed;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The feed's queries. */
public final class EventStore {
    /** A filter by type alone has no index, so one read looks at no more than this many events. */
    private static final long SCAN_LIMIT = 1_000_000;

    static final String HEAD = "greatest(pruned, (SELECT max(position) FROM allot_events.event))";

    private static final String BOUNDS = "SELECT pruned, " + HEAD + " AS head FROM allot_events.feed";

    private static final String SELECT = """
            SELECT position, id, type, source, subject, time, data FROM allot_events.event
            WHERE position > ? AND position <= ? AND (cardinality(?::text[]) = 0 OR type = ANY(?))
                AND source = coalesce(?, source) AND subject = coalesce(?, subject)
            """;
    private static final String IN_ORDER = " ORDER BY position LIMIT ?";
    private static final String ALL = SELECT + IN_ORDER;
    private static final String BY_SUBJECT =
            SELECT + "AND hashtextextended(subject, 0) = hashtextextended(?, 0)" + IN_ORDER;
    private static final String BY_SOURCE =
            SELECT + "AND hashtextextended(source, 0) = hashtextextended(?, 0)" + IN_ORDER;

    private static final String NEXT =
            "SELECT position, id, type, source, subject, time, data FROM allot_events.event WHERE position > ?"
                    + IN_ORDER;

    public record Bounds(long pruned, long head) {}

    private EventStore() {}

    public static Bounds bounds(Sql sql) {
        return sql.first(BOUNDS, row -> new Bounds(row.number("pruned"), row.number("head")))
                .orElseThrow();
    }

    public static Feed.Slice read(Sql sql, long after, Feed.Filter filter, int limit) {
        Feed.Slice slice = select(sql, after, filter, limit);
        // Checked afterwards, in case retention ran in between.
        long pruned = bounds(sql).pruned();
        if (after < pruned) {
            String detail = "Events up to " + Event.sequenceOf(pruned) + " are past their retention.";
            throw Problem.of(410, "cursor-expired", detail).exception();
        }
        return slice;
    }

    /** The next events that are kept, for a reader that retention waits for or that may miss old ones. */
    public static List<Event> next(Sql sql, long after, int limit) {
        return sql.list(NEXT, EventStore::event, after, limit);
    }

    private static Feed.Slice select(Sql sql, long after, Feed.Filter filter, int limit) {
        String indexed = filter.subject() != null ? filter.subject() : filter.source();
        long head = bounds(sql).head();
        long until = indexed == null && head - after > SCAN_LIMIT ? after + SCAN_LIMIT : head;
        String[] types = filter.types().toArray(String[]::new);
        List<@Nullable Object> arguments =
                new ArrayList<>(Arrays.asList(after, until, types, types, filter.source(), filter.subject()));
        String query = ALL;
        if (indexed != null) {
            query = filter.subject() != null ? BY_SUBJECT : BY_SOURCE;
            arguments.add(indexed);
        }
        arguments.add(limit);
        List<Event> events = sql.list(query, EventStore::event, arguments.toArray());
        return new Feed.Slice(
                events, events.size() == limit ? events.get(limit - 1).position() : Math.max(after, until));
    }

    private static Event event(Row row) {
        return new Event(
                row.number("position"),
                row.text("id"),
                row.text("type"),
                row.text("source"),
                row.text("subject"),
                row.time("time"),
                row.text("data"));
    }
}
