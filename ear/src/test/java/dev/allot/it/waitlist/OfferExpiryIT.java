package dev.allot.it.waitlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.OnPayara;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OfferExpiryIT extends OnPayara {
    private final String list = "/v1/waitlists/" + unique("gig");
    private Instant deadline;

    /** Ben's offer is the only short one, so that the next stays to be looked at. */
    @BeforeEach
    void offerBenTheSeat() {
        admin.put(list, json("{'capacity': 0}")).expect(201);
        app.put(list + "/entries/ben").expect(201);
        app.put(list + "/entries/cy").expect(201);
        admin.patch(list, json("{'capacity': 1, 'offerTtl': 'PT2S'}")).expect(200);
        admin.patch(list, json("{'offerTtl': 'PT1H'}")).expect(200);
        deadline = Instant.parse(reader.get(list + "/entries/ben").text("offerExpiresAt"));
    }

    @Test
    void anOfferExpiresWithNoWriteToTriggerIt() {
        await().until(this::hasPassedOn);

        assertExpiredOnceAndNotEarly();
    }

    @Test
    void anOfferExpiresOnceOnABusyList() {
        Instant giveUp = Instant.now().plusSeconds(10);

        Crowd.of(16, client -> {
            for (int n = 0; !hasPassedOn() && Instant.now().isBefore(giveUp); n++) {
                app.put(list + "/entries/m" + client + "-" + n).expect(201);
            }
            return client;
        });

        assertExpiredOnceAndNotEarly();
    }

    private boolean hasPassedOn() {
        return reader.get(list + "/entries/cy").text("status").equals("offered");
    }

    private void assertExpiredOnceAndNotEarly() {
        List<JsonNode> events = events(list).stream()
                .filter(event -> !event.get("type").asText().endsWith("waitlisted"))
                .toList();
        assertThat(events)
                .extracting(event ->
                        event.get("type").asText() + " " + event.get("subject").asText())
                .containsExactly(
                        "allot.waitlist.promoted ben",
                        "allot.waitlist.offer-expired ben",
                        "allot.waitlist.promoted cy");
        assertThat(Instant.parse(events.get(1).get("time").asText())).isAfterOrEqualTo(deadline);
        assertThat(app.post(list + "/entries/ben/accept").code()).isEqualTo("no-offer");
        assertInvariants();
    }
}
