package dev.allot.it.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Installation;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import dev.allot.kernel.Json;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Crowds that would each take more than the server's small heap, or all of its threads. */
@Tag("micro")
class FloodIT extends OnPayara {
    @AfterEach
    void theNodeStillWorks() {
        await().ignoreExceptions()
                .until(() -> app.put("/v1/wallets/" + unique("w"), "{" + " ".repeat(900_000) + "}")
                                .status()
                        == 201);
    }

    @Test
    void bodiesThatGrowWhenParsedAreRefusedBusy() {
        byte[] body = ("{\"steps\":[" + "{},".repeat(340_000) + "{}]}").getBytes(StandardCharsets.US_ASCII);

        List<Reply> replies = Crowd.of(100, client -> app.post("/v1/bundles", body));

        assertThat(replies)
                .extracting(reply -> reply.text("code"))
                .contains("busy")
                .isSubsetOf("busy", "too-large");
    }

    @Test
    void ofACrowdOfLargeTicketsOnlyThoseThatWereAcceptedWait() {
        String queue = "/v1/match-queues/" + unique("q");
        admin.put(queue).expect(201);
        List<String> avoid =
                IntStream.range(0, 1000).mapToObj(i -> i + "x".repeat(56)).toList();
        String ticket = Json.write(Map.of("avoid", avoid, "wants", Map.of("nobody", "has")));

        Map<Integer, Long> statuses = Crowd.statuses(Crowd.of(600, i -> app.put(queue + "/tickets/m" + i, ticket)));

        assertThat(statuses).containsOnlyKeys(201, 503);
        assertThat(app.get(queue).json().get("waiting").asLong()).isEqualTo(statuses.get(201));
    }

    @Test
    void unfinishedHeadsGiveWayToNewcomers() throws IOException {
        try (Wire wire = new Wire()) {
            String unfinished = "GET /health/live HTTP/1.1\r\nHost: allot\r\nX: " + "x".repeat(31_000);
            Socket first = wire.send(unfinished);
            for (int more = 0; more < 500; more++) {
                wire.send(unfinished);
            }

            assertThat(Wire.statusLine(wire.send(unfinished + "\r\n\r\n"))).startsWith("HTTP/1.1 200");
            assertThat(Wire.statusLine(first)).isNull();
        }
    }

    @Test
    void connectionsBeyondWhatTheHeapHoldsAreClosed() throws IOException {
        try (Wire wire = new Wire()) {
            Socket early = wire.send("");
            for (int more = 0; more < 3000; more++) {
                wire.send("");
            }

            assertThat(Wire.statusLine(wire.send(""))).isNull();
            early.getOutputStream().write(Wire.head("GET /v1/me", "X: y").getBytes(StandardCharsets.US_ASCII));
            assertThat(Wire.statusLine(early)).startsWith("HTTP/1.1 200");
        }
        assertThat(Installation.serverLog()).content().contains("Turning connections away");
    }

    @Test
    void clientsThatDoNotReadHoldUpNobodysAnswer() throws IOException {
        String wallet = unique("w");
        app.put("/v1/wallets/" + wallet).expect(201);
        String bulk = json(
                "{'atomic':false,'steps':[%s{'op':'wallet.credit','wallet':'%s','amount':1}]}",
                "{\"op\":\"unknown\"},".repeat(999), wallet);
        byte[] request = (Wire.head("POST /v1/bundles", "Content-Length: " + bulk.length()) + bulk)
                .getBytes(StandardCharsets.US_ASCII);

        try (Wire wire = new Wire()) {
            List<Socket> deaf = new ArrayList<>();
            for (int index = 0; index < Math.max(2, Runtime.getRuntime().availableProcessors()); index++) {
                deaf.add(wire.send(""));
            }
            // Their answers are far more than a socket holds, so each must be dropped before the end.
            for (int round = 0; round < 200 && !deaf.isEmpty(); round++) {
                deaf.removeIf(socket -> !wrote(socket, request));
                String credit = json("{'amount':1}");
                Socket bystander = wire.send(
                        Wire.head("POST /v1/wallets/" + wallet + "/credits", "Content-Length: " + credit.length())
                                + credit);
                assertThat(Wire.statusLine(bystander)).startsWith("HTTP/1.1 201");
            }
            assertThat(deaf).isEmpty();
        }
    }

    private static boolean wrote(Socket socket, byte[] request) {
        try {
            socket.getOutputStream().write(request);
            return true;
        } catch (IOException closed) {
            return false;
        }
    }
}
