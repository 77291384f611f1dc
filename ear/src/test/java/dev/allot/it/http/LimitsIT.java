package dev.allot.it.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Bodies that are too large, too deep or too slow. */
class LimitsIT extends OnPayara {
    private static final int SLOW_SENDERS = 70;

    @AutoClose
    private final Wire wire = new Wire();

    @Test
    void anAnnouncedBodyOverTheLimitIsRefusedUnread() throws IOException {
        assertThat(Wire.statusLine(post("Content-Length: 5000000000"))).startsWith("HTTP/1.1 413");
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
                assertThat(app.put(wallet, padded).status()).isIn(200, 201, 503);
            }
            return app.put(wallet).status();
        });

        assertThat(statuses).contains(200).isSubsetOf(200, 201);
    }

    @Test
    void slowSendersAreCutOffAndHoldUpNobody() throws Exception {
        List<Socket> slow = new ArrayList<>();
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
    }

    private static void dribble(List<Socket> slow) throws IOException {
        for (Socket socket : List.copyOf(slow)) {
            if (socket.getInputStream().available() == 0) {
                socket.getOutputStream().write(' ');
            } else {
                assertThat(Wire.statusLine(socket)).startsWith("HTTP/1.1 408");
                socket.close();
                slow.remove(socket);
            }
        }
    }

    private Socket post(String header) throws IOException {
        return wire.send(Wire.head("POST /v1/transfers", header));
    }
}
