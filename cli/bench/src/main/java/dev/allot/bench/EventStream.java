package dev.allot.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** A stream of the feed on a bare socket: draining it costs the cores little, and another thread can close it. */
final class EventStream implements AutoCloseable {
    /** Far longer than the time between heartbeats. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private final Socket socket;
    private final BufferedReader lines;
    private volatile boolean closed;

    EventStream(URI server, String apiKey, String query) {
        String request = String.join(
                "\r\n",
                "GET /v1/events" + (query.isEmpty() ? "" : "?" + query) + " HTTP/1.1",
                "Host: " + server.getAuthority(),
                "Authorization: Bearer " + apiKey,
                "Accept: text/event-stream",
                "\r\n");
        try {
            socket = new Socket(server.getHost(), server.getPort());
            socket.setSoTimeout((int) LONGEST_WAIT.toMillis());
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new BenchFailure("Opening a stream", e);
        }
    }

    /** Returns once the server has fixed where the stream begins. */
    void awaitStart() {
        String status = awaitLine("HTTP/");
        if (!status.startsWith("HTTP/1.1 200")) {
            throw new BenchFailure("A stream was answered with " + status);
        }
    }

    /** The sizes of HTTP's chunks are lines of their own, and are skipped like any other. */
    void awaitEvent() {
        awaitLine("data:");
    }

    /** Discards what comes until this is closed, and returns about how many bytes that was. */
    long drain() {
        awaitStart();
        byte[] buffer = new byte[1 << 16];
        long bytes = 0;
        try {
            InputStream in = socket.getInputStream();
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                bytes += read;
            }
        } catch (IOException e) {
            if (!closed) {
                throw new BenchFailure("Reading a stream", e);
            }
        }
        if (!closed) {
            throw new BenchFailure("The server ended a stream.");
        }
        return bytes;
    }

    private String awaitLine(String start) {
        long end = System.nanoTime() + LONGEST_WAIT.toNanos();
        try {
            for (String line = lines.readLine(); line != null && System.nanoTime() < end; line = lines.readLine()) {
                if (line.startsWith(start)) {
                    return line;
                }
            }
        } catch (IOException e) {
            throw new BenchFailure("Reading a stream", e);
        }
        throw new BenchFailure("A stream ended, or sent no '" + start + "' in time.");
    }

    @Override
    public void close() {
        closed = true;
        try {
            socket.close();
        } catch (IOException e) {
            throw new BenchFailure("Closing a stream", e);
        }
    }
}
