package dev.allot.web.event;

import dev.allot.access.Authenticator;
import dev.allot.access.Caller;
import dev.allot.events.Feed;
import dev.allot.events.FeedTail;
import dev.allot.kernel.Background;
import dev.allot.kernel.Env;
import dev.allot.kernel.Metrics;
import dev.allot.kernel.ProblemException;
import dev.allot.kernel.Started;
import dev.allot.web.http.Exchange;
import dev.allot.web.http.HeldRequests;
import dev.allot.web.http.Traffic;
import io.prometheus.metrics.core.metrics.Counter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Serves all of a node's streams from one thread. Streams that are up to date share one read of the feed. */
@ApplicationScoped
public class EventStreams {
    private static final int SLICE = 200;
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final HeldRequests limits = new HeldRequests(
            Env.integer("ALLOT_MAX_STREAMS", 5000, 0, 100_000),
            "This node has its limit of %s streams open.",
            "A member may have %s streams open.");
    private final Set<EventStream> streams = ConcurrentHashMap.newKeySet();
    private volatile Background.Loop pump = () -> {};
    private final Counter dropped = Counter.builder()
            .name("allot_streams_dropped_total")
            .help("Event streams that were closed because their reader fell behind.")
            .withoutExemplars()
            .build();
    private long shared;

    @Inject
    Metrics metrics;

    @Inject
    Feed feed;

    @Inject
    FeedTail tail;

    @Inject
    Background background;

    @Inject
    Authenticator authenticator;

    @Inject
    Traffic traffic;

    void start(@Observes Started started) {
        metrics.registry().register(dropped);
        pump = background.repeat("streams", PAUSE, this::pump);
        tail.onAdvance(pump::wake);
    }

    public void open(Exchange exchange, Caller caller, Feed.Filter filter, long after) {
        // Refuses an expired cursor while a status can still be sent.
        feed.read(after, Feed.Filter.ALL, 1);
        limits.take(caller);
        try {
            EventStream stream = new EventStream(exchange, caller, filter, after, pump::wake);
            stream.begin();
            streams.add(stream);
        } catch (IOException e) {
            limits.release(caller);
            exchange.end();
        } catch (RuntimeException e) {
            limits.release(caller);
            throw e;
        }
        pump.wake();
    }

    private boolean pump() {
        if (traffic.isDraining()) {
            streams.forEach(EventStream::close);
        }
        // Before sending, which may fill the socket of a reader with a backlog on every pass.
        streams.stream()
                .filter(stream -> stream.isHeartbeatDue() && stream.isReady())
                .forEach(this::beat);
        streams.stream().filter(EventStream::isClosed).forEach(this::forget);
        long head = tail.head();
        List<EventStream> ready = streams.stream().filter(EventStream::isReady).toList();
        long from = shared;
        List<EventStream> current =
                ready.stream().filter(stream -> stream.position() >= from).toList();
        List<EventStream> behind =
                ready.stream().filter(stream -> stream.position() < from).toList();
        if (current.isEmpty()) {
            shared = head;
        } else if (from < head) {
            shared = Math.max(from, sendTo(current, Feed.Filter.ALL));
        }
        behind.forEach(stream -> sendTo(List.of(stream), stream.filter));
        return shared < head || !behind.isEmpty();
    }

    private long sendTo(List<EventStream> readers, Feed.Filter filter) {
        long after = readers.stream().mapToLong(EventStream::position).min().orElseThrow();
        try {
            Feed.Slice slice = feed.read(after, filter, SLICE);
            Map<Long, String> frames = new HashMap<>();
            readers.forEach(reader -> reader.send(
                    slice, event -> frames.computeIfAbsent(event.position(), at -> EventStream.frame(event))));
            // A reader may name a position that the feed has not reached, which must not carry the others along.
            return Math.min(slice.next(), tail.head());
        } catch (ProblemException expired) {
            readers.stream().filter(reader -> reader.position() == after).forEach(EventStream::close);
            return after;
        }
    }

    /** A stream does not outlive its key or token. */
    private void beat(EventStream stream) {
        if (isAuthentic(stream)) {
            stream.beat();
        } else {
            stream.close();
        }
    }

    private boolean isAuthentic(EventStream stream) {
        try {
            return authenticator.authenticate(stream.credential).isPresent();
        } catch (ProblemException providerIsDown) {
            // One token that cannot be judged must not stop the pump, which serves every stream.
            return false;
        }
    }

    private void forget(EventStream stream) {
        streams.remove(stream);
        limits.release(stream.caller);
        if (stream.wasDropped()) {
            dropped.inc();
        }
    }
}
