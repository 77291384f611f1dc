package dev.allot.it.access;

import static dev.allot.it.access.IdentityProvider.member;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.it.harness.Client;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Ana has something in every module. Ben, who is signed in too, can neither see nor touch any of it. */
@ExtendWith(IdentityProvider.class)
class MembersIT extends OnPayara {
    private final String anaName = unique("ana");
    private final String benName = unique("ben");
    private final Client ana = member(anaName);
    private final Client ben = member(benName);
    private final String gig = unique("gig");
    private final String list = "/v1/waitlists/" + gig;
    private final String queue = "/v1/match-queues/" + gig;
    private final String pool = "/v1/code-pools/" + gig;
    private String anasCode;
    private List<JsonNode> anasThings;

    @BeforeEach
    void anaServesHerself() {
        admin.put(list, json("{'capacity': 5, 'selfService': true, 'price': {'amount': 3, 'currency': 'token'}}"))
                .expect(201);
        admin.put(queue, json("{'selfService': true}")).expect(201);
        admin.put(pool, json("{'selfService': true}")).expect(201);
        admin.header("Content-Type", "text/plain")
                .post(pool + "/imports", "SECRET-1A\nSECRET-2B\nSECRET-3C\n")
                .expect(200);
        for (String wallet : List.of(anaName, benName)) {
            app.put("/v1/wallets/" + wallet).expect(201);
            app.post("/v1/wallets/" + wallet + "/credits", json("{'amount': 10}"))
                    .expect(201);
        }
        ana.put(list + "/entries/" + anaName).expect(201);
        ana.put(queue + "/tickets/" + anaName, json("{'wants': {'nobody': [true]}}"))
                .expect(201);
        anasCode = ana.idempotent("first")
                .post(pool + "/claims", Map.of("member", anaName, "reference", "order-1"))
                .expect(201)
                .text("code");
        anasThings = anasThings();
    }

    @AfterEach
    void anasThingsAreUntouched() {
        assertThat(anasThings()).isEqualTo(anasThings);
    }

    @Test
    void eachSeesOnlyTheirOwn() {
        assertThat(ana.get("/v1/me").text("role")).isEqualTo("member");
        assertThat(ana.get("/v1/wallets/" + anaName).number("balance")).isEqualTo(7);
        assertThat(ana.get("/v1/members/" + anaName).body()).contains(anasCode);
        assertThat(reader.get("/v1/members/" + anaName).expect(200).body()).doesNotContain(anasCode);

        ben.get(pool + "/codes").expect(403);
        assertThat(ben.items(pool + "/codes?status=available&member=" + benName))
                .isEmpty();
        ben.get("/v1/members/" + anaName).expect(403);
        assertThat(ben.get("/v1/members/" + benName).expect(200).body()).doesNotContain(gig);
    }

    @Test
    void aMemberSeesNothingOfAThingWithoutSelfService() {
        String staffed = unique("watch-list");
        admin.put("/v1/waitlists/" + staffed, json("{'capacity': 0}")).expect(201);
        app.put("/v1/waitlists/" + staffed + "/entries/" + benName).expect(201);

        assertThat(ben.get("/v1/members/" + benName).expect(200).body()).doesNotContain(staffed);
        ben.put(list + "/entries/" + benName, Map.of("replaces", staffed)).expect(403);
    }

    @Test
    void theFeedHoldsOnlyTheMembersOwnEventsInEveryForm() throws Exception {
        ben.put(list + "/entries/" + benName).expect(201);
        awaitSequencer();
        String ofTheList = "/v1/events?source=" + encode(list);

        assertThat(ben.items("/v1/events"))
                .extracting(event -> event.get("subject").asText())
                .containsOnly(benName);
        assertThat(ben.header("Accept", "text/csv").get(ofTheList).body())
                .contains(benName)
                .doesNotContain(anaName);
        assertThat(member(gig).items("/v1/events"))
                .as("a member who is named like the pool")
                .isEmpty();
        ben.get("/v1/events?subject=" + anaName).expect(403);
        ben.get("/v1/events?subject=" + benName + "&subject=" + anaName).expect(400);
        try (Stream<String> lines = Client.HTTP
                .send(
                        ben.request(ofTheList)
                                .header("Accept", "text/event-stream")
                                .build(),
                        HttpResponse.BodyHandlers.ofLines())
                .body()) {
            // Ana joined first, so her event would be the first.
            assertThat(lines.filter(line -> line.startsWith("data:"))
                            .findFirst()
                            .orElseThrow())
                    .contains(benName)
                    .doesNotContain(anaName);
        }
    }

    @Test
    void aBundleGivesNoRightThatItsStepsLack() {
        String own = json("{'op': 'matching.enter', 'queue': '%s', 'member': '%s'}", gig, benName);
        List<String> forbidden = Stream.of(
                        "'op': 'waitlist.leave', 'list': '%1$s', 'member': '%2$s'",
                        "'op': 'waitlist.join', 'list': '%1$s', 'member': '%2$s'",
                        "'op': 'waitlist.join', 'list': '%1$s', 'member': '%3$s', 'wallet': '%2$s'",
                        "'op': 'waitlist.join', 'list': '%1$s', 'member': '%3$s', 'priority': 9",
                        "'op': 'matching.enter', 'queue': '%1$s', 'member': '%2$s'",
                        "'op': 'matching.end', 'queue': '%1$s', 'match': 'any'",
                        "'op': 'codes.claim', 'pool': '%1$s', 'member': '%2$s'",
                        "'op': 'codes.redeem', 'pool': '%1$s', 'member': '%3$s', 'code': 'SECRET-1A'",
                        "'op': 'wallet.debit', 'wallet': '%2$s', 'amount': 1",
                        "'op': 'wallet.debit', 'wallet': '%3$s', 'amount': 1",
                        "'op': 'wallet.credit', 'wallet': '%3$s', 'amount': 1",
                        "'op': 'wallet.unlock', 'wallet': '%3$s', 'item': 'skin', 'price': 0",
                        "'op': 'wallet.transfer', 'from': '%2$s', 'to': '%3$s', 'amount': 1")
                .map(step -> json("{" + step + "}", gig, anaName, benName))
                .toList();

        for (String step : forbidden) {
            assertThat(ben.post("/v1/bundles", json("{'steps': [%s, %s]}", own, step))
                            .expect(403)
                            .number("step"))
                    .isEqualTo(1);
        }
        ben.get(queue + "/tickets/" + benName).expect(404);
        Reply bulk = ben.post("/v1/bundles", json("{'atomic': false, 'steps': [%s]}", String.join(",", forbidden)));
        assertThat(bulk.expect(200).json().get("results"))
                .extracting(result -> result.path("code").asText())
                .containsOnly("forbidden");
        assertThat(ben.post("/v1/bundles", json("{'steps': [%s]}", own))
                        .expect(200)
                        .text("results/0/status"))
                .isEqualTo("waiting");
    }

    @Test
    void anotherMembersKeyOrReferenceReplaysNothing() {
        Reply sameKey = ben.idempotent("first")
                .post(pool + "/claims", Map.of("member", benName))
                .expect(201);
        Reply sameReference = ben.post(pool + "/claims", Map.of("member", benName, "reference", "order-1"));

        assertThat(sameKey.body() + sameReference.body())
                .doesNotContain(anasCode)
                .doesNotContain(anaName);
    }

    @Test
    void aTokenMustBeCurrentAndMeantForAllotAndGrantsNoRole() {
        String path = "/v1/wallets/" + anaName;

        member(anaName, claims -> claims.issuer("https://other.example.org"))
                .get(path)
                .expect(401);
        member(anaName, claims -> claims.audience("another-app")).get(path).expect(401);
        member(anaName, claims -> claims.expirationTime(Date.from(Instant.now().minusSeconds(30))))
                .get(path)
                .expect(401);
        member("admin", claims -> claims.claim("role", "admin")).get(path).expect(403);
    }

    private List<JsonNode> anasThings() {
        return List.of(
                app.get("/v1/members/" + anaName).expect(200).json(),
                app.get("/v1/wallets/" + anaName).expect(200).json());
    }
}
