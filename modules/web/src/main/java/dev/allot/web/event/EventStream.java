package dev.allot.web.event;

import dev.allot.access.Caller;
import dev.allot.events.Event;
import dev.allot.events.Feed;
import dev.allot.kernel.Json;
import dev.allot.web.http.Exchange;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.Function;

/** One open stream. It is a position in the feed and a socket: no event waits for it in memory. */
final class EventStream implements WriteListener {
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);

    /** A reader whose socket takes nothing for this long is dropped, and can resume. */
    private static final Duration STALL = Duration.ofSeconds(10);

    final Caller caller;
    final String credential;
    final Feed.Filter filter;
    private final Exchange exchange;
    private final ServletOutputStream out;
    private final Runnable wake;
    private volatile long position;

    /** It named no cursor and has had no event, so it has missed nothing if retention moves the feed's start. */
    private boolean atStart;

    /** While set, only the read that it waits for touches it. */
    private volatile boolean catchingUp;

    private long lastReady = System.nanoTime();
    private long lastBeat = System.nanoTime();
    private boolean unflushed;
    private boolean stalled;
    private volatile boolean closed;

    EventStream(Exchange exchange, Caller caller, Feed.Filter filter, long after, boolean atStart, Runnable wake)
            throws IOException {
        this.exchange = exchange;
        this.caller = caller;
        this.credential = exchange.credential().orElseThrow();
        this.filter = filter;
        this.position = after;
        this.atStart = atStart;
        this.wake = wake;
        this.out = exchange.response().getOutputStream();
    }

    void begin() throws IOException {
        HttpServletResponse response = exchange.response();
        response.setContentType("text/event-stream;charset=UTF-8");
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("X-Accel-Buffering", "no");
        // A dropped reader's connection is of no further use.
        response.setHeader("Connection", "close");
        exchange.suspend();
        // The id lets a reader that began at "latest" resume without a gap, even if it has seen no event.
        out.write(("retry: 1000\nid: " + Event.sequenceOf(position) + "\n\n").getBytes(StandardCharsets.UTF_8));
        out.flush();
        out.setWriteListener(this);
    }

    long position() {
        return position;
    }

    boolean isAtStart() {
        return atStart;
    }

    boolean isCatchingUp() {
        return catchingUp;
    }

    void setCatchingUp(boolean catchingUp) {
        this.catchingUp = catchingUp;
    }

    boolean isClosed() {
        return closed;
    }

    boolean wasDropped() {
        return stalled;
    }

    /** Whether the socket takes more now. A stream that has not for too long is closed. */
    boolean isReady() {
        try {
            if (!closed && out.isReady() && flushed()) {
                lastReady = System.nanoTime();
                return true;
            }
            if (System.nanoTime() - lastReady > STALL.toNanos()) {
                stalled = !closed;
                close();
            }
        } catch (IOException | RuntimeException e) {
            close();
        }
        return false;
    }

    /** Sends what is new to this stream and passes its filter, and moves to the slice's end. */
    void send(Feed.Slice slice, Function<Event, String> frames) {
        StringBuilder text = new StringBuilder();
        for (Event event : slice.events()) {
            if (event.position() > position && filter.matches(event)) {
                text.append(frames.apply(event));
            }
        }
        position = Math.max(position, slice.next());
        atStart = false;
        if (!text.isEmpty()) {
            write(text.toString());
        }
    }

    boolean isHeartbeatDue() {
        return System.nanoTime() - lastBeat > HEARTBEAT.toNanos();
    }

    /** Keeps proxies from closing the stream, finds readers that have gone, and moves a quiet reader's cursor on. */
    void beat() {
        lastBeat = System.nanoTime();
        write("id: " + Event.sequenceOf(position) + "\n\n");
    }

    static String frame(Event event) {
        return "id: " + event.sequence() + "\ndata: " + Json.write(event) + "\n\n";
    }

    void close() {
        closed = true;
        exchange.end();
    }

    @Override
    public void onWritePossible() {
        wake.run();
    }

    @Override
    public void onError(Throwable failure) {
        close();
    }

    private void write(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
            unflushed = true;
            // Flushing a socket that the write has filled would block every other stream.
            if (out.isReady()) {
                flushed();
            }
        } catch (IOException | RuntimeException e) {
            close();
        }
    }

    private boolean flushed() throws IOException {
        if (!unflushed) {
            return true;
        }
        unflushed = false;
        out.flush();
        return out.isReady();
    }
}
