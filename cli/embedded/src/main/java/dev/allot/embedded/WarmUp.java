package dev.allot.embedded;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sends a starting node a crowd of writes that it rolls back, so that its JIT compiler has seen the way of a write. */
final class WarmUp {
    private static final int CONNECTIONS = 64;

    /** Past this many, each further request teaches the compiler little for the time that it delays the start. */
    private static final int REQUESTS = 3000;

    private static final Duration LIMIT = Duration.ofSeconds(10);

    private static final String REQUEST = """
            PUT /v1/warm-up/m%1$d HTTP/1.1\r
            Host: localhost\r
            Authorization: Bearer %2$s\r
            Idempotency-Key: warm-up-%1$d\r
            Content-Type: application/json\r
            Content-Length: 2\r
            \r
            {}""";

    private WarmUp() {}

    static void run(URI node, String token) throws IOException {
        List<Socket> sockets = new ArrayList<>();
        long deadline = System.nanoTime() + LIMIT.toNanos();
        byte[] answer = new byte[8192];
        try {
            while (sockets.size() < CONNECTIONS) {
                sockets.add(new Socket(node.getHost(), node.getPort()));
            }
            for (int sent = 0; sent < REQUESTS && System.nanoTime() - deadline < 0; ) {
                for (Socket socket : sockets) {
                    socket.getOutputStream()
                            .write(REQUEST.formatted(sent++, token).getBytes(StandardCharsets.US_ASCII));
                }
                for (Socket socket : sockets) {
                    socket.setSoTimeout((int) LIMIT.toMillis());
                    // An answer is one small write, and so one read.
                    int length = socket.getInputStream().read(answer);
                    String text = new String(answer, 0, Math.max(0, length), StandardCharsets.US_ASCII);
                    if (!text.startsWith("HTTP/1.1 200")) {
                        throw new IOException(
                                "it answered '" + text.lines().findFirst().orElse("") + "'");
                    }
                }
            }
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }
}
