package dev.allot.it.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Installation;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Bodies that are too large, too deep or too slow. */
class LimitsIT extends OnPayara {
    private static final int SLOW_SENDERS = 70;

    @Test
    void anAnnouncedBodyOverTheLimitIsRefusedUnread() throws IOException {
        try (Socket socket = post("Content-Length: 5000000000")) {
            assertThat(statusLine(socket)).startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void deepNestingIsRefused() {
        Reply reply =
                app.post("/v1/bundles", "{\"steps\":" + "[".repeat(500_000)).expect(413);

        assertThat(reply.text("detail")).contains("16 deep");
    }

    @Test
    void aConnectionServesItsNextRequestAfterALargeBody() {
        String padded = "{" + " ".repeat(300_000) + "}";
        List<Integer> statuses = Crowd.of(24, client -> {
            String wallet = "/v1/wallets/" + unique("w");
            for (int round = 0; round < 5; round++) {
                assertThat(app.put(wallet, padded).status()).isIn(200, 201);
            }
            return app.get(wallet).status();
        });

        assertThat(statuses).containsOnly(200);
    }

    @Test
    void slowSendersAreCutOffAndHoldUpNobody() throws Exception {
        List<Socket> slow = new ArrayList<>();
        try {
            for (int index = 0; index < SLOW_SENDERS; index++) {
                slow.add(post("Content-Length: 1000"));
            }
            app.put("/v1/wallets/" + unique("w"), json("{'currency': 'gem'}")).expect(201);
            for (Socket socket : slow) {
                assertThat(socket.getInputStream().available())
                        .as("answered before the bystander")
                        .isZero();
            }

            for (int second = 0; second < 30 && !slow.isEmpty(); second++) {
                Thread.sleep(1000);
                dribble(slow);
            }
            assertThat(slow).isEmpty();
        } finally {
            for (Socket socket : slow) {
                socket.close();
            }
        }
    }

    private static void dribble(List<Socket> slow) throws IOException {
        for (Socket socket : List.copyOf(slow)) {
            if (socket.getInputStream().available() == 0) {
                socket.getOutputStream().write(' ');
            } else {
                assertThat(statusLine(socket)).startsWith("HTTP/1.1 408");
                socket.close();
                slow.remove(socket);
            }
        }
    }

    private static Socket post(String header) throws IOException {
        Socket socket =
                new Socket(Installation.uri().getHost(), Installation.uri().getPort());
        socket.setSoTimeout(20_000);
        String head = "POST /v1/transfers HTTP/1.1\r\nHost: allot\r\nAuthorization: Bearer " + Installation.adminKey()
                + "\r\n" + header + "\r\n\r\n";
        socket.getOutputStream().write(head.getBytes(StandardCharsets.US_ASCII));
        return socket;
    }

    private static String statusLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII)).readLine();
    }
}
