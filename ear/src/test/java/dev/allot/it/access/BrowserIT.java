package dev.allot.it.access;

import static dev.allot.it.access.IdentityProvider.member;
import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Client;
import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** CORS and the members' limits, with the settings of allot.properties. */
@ExtendWith(IdentityProvider.class)
class BrowserIT extends OnPayara {
    private static final String LISTED = "https://app.example.org";
    private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";

    @Test
    void aListedOriginMaySendAndReadEvenARefusal() {
        Reply preflight = preflight(LISTED).expect(204);
        Reply refusal = anonymous.header("Origin", LISTED).get("/v1/me").expect(401);

        assertThat(preflight.header(ALLOW_ORIGIN)).isEqualTo(LISTED);
        assertThat(preflight.header("Access-Control-Allow-Headers"))
                .contains("Authorization", "Idempotency-Key", "If-Match", "Last-Event-ID");
        assertThat(preflight.header("Access-Control-Allow-Credentials")).isNull();
        assertThat(refusal.header(ALLOW_ORIGIN)).isEqualTo(LISTED);
        assertThat(refusal.header("Access-Control-Expose-Headers")).contains("Retry-After");
    }

    @Test
    void anyOtherOriginMayNot() {
        for (String origin : List.of("https://app.example.org.example.net", "http://app.example.org", "null")) {
            Reply plain = member(unique("ana")).header("Origin", origin).get("/v1/me");

            assertThat(preflight(origin).expect(403).header(ALLOW_ORIGIN)).isNull();
            assertThat(plain.header(ALLOW_ORIGIN)).isNull();
            assertThat(plain.header("Vary")).contains("Origin");
        }
    }

    @Test
    void aHastyMemberIsSlowedAndNobodyElse() {
        Client hasty = member(unique("hasty"));

        List<Reply> replies =
                Stream.generate(() -> hasty.get("/v1/me")).limit(100).toList();
        Reply refused = Stream.generate(() -> hasty.get("/v1/me"))
                .limit(2000)
                .filter(reply -> reply.status() != 200)
                .findFirst()
                .orElseThrow();

        assertThat(Crowd.statuses(replies)).containsOnlyKeys(200);
        assertThat(refused.expect(429).code()).isEqualTo("rate-limited");
        assertThat(refused.header("Retry-After")).isEqualTo("1");
        member(unique("calm")).get("/v1/me").expect(200);
    }

    @Test
    void aMemberHoldsOnlySoManyRequests() {
        String name = unique("poller");
        Client poller = member(name);
        String queue = "/v1/match-queues/" + name;
        admin.put(queue, json("{'selfService': true}")).expect(201);
        poller.put(queue + "/tickets/" + name).expect(201);

        List<Reply> replies = Crowd.of(17, client -> {
            Reply reply = poller.get(queue + "/tickets/" + name + "?wait=PT20S");
            poller.delete(queue + "/tickets/" + name).expect(204);
            return reply;
        });

        assertThat(Crowd.statuses(replies)).isEqualTo(Map.of(200, 16L, 503, 1L));
    }

    @Test
    void aMemberHoldsOnlySoManyStreamsEvenIfTheyOpenAtOnce() throws IOException {
        for (int round = 0; round < 5; round++) {
            HttpRequest open = member(unique("listener"))
                    .header("Accept", "text/event-stream")
                    .request("/v1/events?after=latest")
                    .build();

            List<HttpResponse<InputStream>> streams =
                    Crowd.of(48, client -> Client.HTTP.send(open, HttpResponse.BodyHandlers.ofInputStream()));
            for (HttpResponse<InputStream> stream : streams) {
                stream.body().close();
            }

            assertThat(streams)
                    .map(HttpResponse::statusCode)
                    .containsOnly(200, 503)
                    .filteredOn(status -> status == 200)
                    .hasSize(16);
        }
    }

    private static Reply preflight(String origin) {
        return anonymous
                .header("Origin", origin)
                .header("Access-Control-Request-Method", "PUT")
                .send("OPTIONS", "/v1/waitlists/gig/entries/ana", null);
    }
}
