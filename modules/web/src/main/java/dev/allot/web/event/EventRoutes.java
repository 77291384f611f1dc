package dev.allot.web.event;

import dev.allot.access.Role;
import dev.allot.events.Event;
import dev.allot.events.Feed;
import dev.allot.events.FeedTail;
import dev.allot.kernel.Page;
import dev.allot.kernel.Problem;
import dev.allot.kernel.read.ReadPath;
import dev.allot.web.http.Exchange;
import dev.allot.web.routing.Call;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** {@code GET /v1/events}. A member sees only the events whose subject they are. */
@ApplicationScoped
public class EventRoutes implements Routes {
    @Inject
    Feed feed;

    @Inject
    EventStreams streams;

    @Inject
    FeedTail tail;

    @Inject
    ReadPath reads;

    @Override
    public void declare(RouteTable table) {
        table.get("/v1/events", Role.READ)
                .orMember(call ->
                        call.query("subject") == null || call.caller().name().equals(call.query("subject")))
                .query("after", "limit", "type", "source", "subject", "verbatim")
                .unqueued()
                .handle((call, exchange) -> {
                    exchange.suspend();
                    tail.numbered().thenRun(() -> exchange.read(reads, () -> answer(table, call, exchange)));
                });
    }

    private void answer(RouteTable table, Call call, Exchange exchange) {
        String subject = call.caller().isMember() ? call.caller().name() : call.query("subject");
        Feed.Filter filter = new Feed.Filter(call.queries("type"), call.query("source"), subject);
        if (exchange.accepts("text/event-stream")) {
            String resumed = call.header("Last-Event-ID");
            Long after = resumed == null || resumed.isEmpty()
                    ? position("after", call.query("after"))
                    : position("Last-Event-ID", resumed);
            streams.open(exchange, call.caller(), filter, after);
            return;
        }
        // A page always has a next; an export ends where the feed did when it began.
        long end = exchange.accepts("text/csv") ? feed.head() : Long.MAX_VALUE;
        table.sendCollection(call, exchange, Event.class, page -> {
            Long after = position("after", page.after());
            Feed.Slice slice =
                    after == null ? feed.readFromStart(filter, page.limit()) : feed.read(after, filter, page.limit());
            return new Page<>(slice.events(), slice.next() < end ? Event.sequenceOf(slice.next()) : null);
        });
    }

    /** Null for the oldest event that is kept. */
    private @Nullable Long position(String field, @Nullable String sequence) {
        if (sequence == null || sequence.isEmpty()) {
            return null;
        }
        if (sequence.equals("latest")) {
            return feed.head();
        }
        if (!sequence.matches("0{0,20}\\d{1,18}")) {
            throw Problem.invalid(field, "must be an event's sequence, or 'latest'")
                    .exception();
        }
        return Long.parseLong(sequence);
    }
}
