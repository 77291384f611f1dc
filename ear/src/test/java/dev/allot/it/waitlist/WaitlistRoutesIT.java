package dev.allot.it.waitlist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every waitlist route, as a client uses it. */
class WaitlistRoutesIT extends OnPayara {
    private final String name = unique("yoga/Zoë");
    private final String list = "/v1/waitlists/" + encode(name);

    @Test
    void createsReplacesAndPatchesSettings() {
        Reply created = admin.put(
                        list,
                        json(
                                "{'capacity': 2, 'order': 'priority', 'offerTtl': 'PT15M', 'closesAt': '2999-01-01T01:00:00+01:00'}"))
                .expect(201);
        assertThat(created.json()).isEqualTo(reader.get(list).expect(200).json());
        assertThat(created.text("id")).isEqualTo(name);
        assertThat(created.text("closesAt")).isEqualTo("2999-01-01T00:00:00Z");

        Reply patched =
                admin.patch(list, json("{'maxWaiting': 5, 'offerTtl': null}")).expect(200);
        assertThat(patched.text("order")).isEqualTo("priority");
        assertThat(patched.text("offerTtl")).isNull();

        Reply replaced = admin.put(list, json("{'capacity': 0}")).expect(200);
        assertThat(replaced.text("order")).isEqualTo("fifo");
        assertThat(replaced.text("maxWaiting")).isNull();
        assertThat(reader.items("/v1/waitlists")).contains(replaced.json());
    }

    @Test
    void joinsWaitsIsOfferedAndAccepts() {
        admin.put(list, json("{'capacity': 1, 'offerTtl': 'PT15M'}")).expect(201);
        assertThat(app.put(entry("ana+1@example.org")).expect(201).text("status"))
                .isEqualTo("confirmed");
        assertThat(app.put(entry("auth0|42")).expect(201).number("position")).isEqualTo(1);
        app.put(entry("auth0|42")).expect(200);
        app.put(entry("cy")).expect(201);
        assertThat(reader.get(list).text("stalled")).isEqualTo("full");

        app.delete(entry("ana+1@example.org")).expect(204);
        app.delete(entry("ana+1@example.org")).expect(204);

        assertThat(reader.get(entry("auth0|42")).text("status")).isEqualTo("offered");
        assertThat(app.post(entry("cy") + "/accept").expect(409).code()).isEqualTo("no-offer");
        assertThat(app.post(entry("auth0|42") + "/accept").expect(200).text("status"))
                .isEqualTo("confirmed");
        assertThat(column(list + "/entries", "member")).containsExactly("auth0|42", "cy");
        assertThat(column(list + "/entries?status=waiting", "position")).containsExactly("1");
        assertThat(column(entry("auth0|42") + "/history", "kind")).containsExactly("waitlisted", "offered", "accepted");
        assertThat(reader.header("Accept", "text/csv")
                        .get(list + "/entries")
                        .expect(200)
                        .body()
                        .lines())
                .hasSize(3);
        JsonNode promoted = events(list).get(4);
        assertThat(promoted.get("type").asText()).isEqualTo("allot.waitlist.promoted");
        assertThat(promoted.at("/data/list").asText()).isEqualTo(name);
        assertThat(promoted.at("/data/status").asText()).isEqualTo("offered");
    }

    @Test
    void admitsOverCapacityAndRecordsWhoDidAndWhy() {
        admin.put(list, json("{'capacity': 0}")).expect(201);
        app.put(entry("ana")).expect(201);

        app.post(entry("ana") + "/admit", json("{'reason': 'speaker'}")).expect(403);
        admin.post(entry("ana") + "/admit", json("{'reason': 'speaker'}")).expect(200);

        Reply history = reader.get(entry("ana") + "/history");
        assertThat(history.text("items/1/reason")).isEqualTo("speaker");
        assertThat(history.text("items/1/actor")).isEqualTo(admin.get("/v1/me").text("name"));
        assertThat(reader.get(list).number("taken")).isEqualTo(1);
        assertInvariants();
    }

    @Test
    void drawsOnceAndShowsTheEntrants() {
        Reply created =
                admin.put(list, json("{'capacity': 1, 'order': 'lottery'}")).expect(201);
        Stream.of("ana", "ben", "cy").forEach(member -> app.put(entry(member)).expect(201));
        assertThat(created.text("seed")).isNull();
        reader.get(list + "/draw").expect(404);

        Reply drawn = admin.post(list + "/draw").expect(200);

        assertThat(drawn.text("seedHash")).isEqualTo(created.text("seedHash"));
        assertThat(reader.get(list).text("seed")).isEqualTo(drawn.text("seed"));
        assertThat(drawn.json())
                .isEqualTo(admin.post(list + "/draw").json())
                .isEqualTo(reader.get(list + "/draw").json());
        assertThat(column(list + "/draw/entrants", "lot")).hasSize(3).isSorted();
        assertThat(column(list + "/draw/entrants", "member")).isEqualTo(column(list + "/entries", "member"));
    }

    @Test
    void chargesOnJoiningAndRefundsALeaver() {
        String payer = unique("team");
        String wallet = "/v1/wallets/" + payer;
        app.put(wallet).expect(201);
        app.post(wallet + "/credits", json("{'amount': 10}")).expect(201);
        admin.put(list, json("{'capacity': 0, 'price': {'amount': 4, 'currency': 'token'}}"))
                .expect(201);

        assertThat(app.put(entry("ana"), json("{'seats': 2, 'wallet': '%s'}", payer))
                        .expect(201)
                        .text("transaction"))
                .isNotNull();
        assertThat(app.put(entry("ben"), Map.of("wallet", payer)).code()).isEqualTo("insufficient-funds");
        app.delete(entry("ana")).expect(204);

        assertThat(app.get(wallet).number("balance")).isEqualTo(10);
    }

    @Test
    void aBundleSwapsSeatsOrChangesNothing() {
        String other = unique("pilates");
        admin.put(list, json("{'capacity': 1}")).expect(201);
        admin.put("/v1/waitlists/" + other, json("{'capacity': 0}")).expect(201);
        app.put(entry("ana")).expect(201);
        String swap = json(
                "{'steps': [{'op': 'waitlist.leave', 'list': '%s', 'member': 'ana'}, {'op': 'waitlist.join', 'list': '%s', 'member': 'ana', 'wait': false}]}",
                name, other);

        assertThat(app.post("/v1/bundles", swap).expect(409).code()).isEqualTo("waitlist-full");
        reader.get(entry("ana")).expect(200);

        admin.patch("/v1/waitlists/" + other, json("{'capacity': 1}")).expect(200);
        assertThat(app.post("/v1/bundles", swap).expect(200).text("results/1/status"))
                .isEqualTo("confirmed");
        reader.get(entry("ana")).expect(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            PUT   | ""                 | {}                                   | 400 | capacity
            PUT   | ""                 | {'capacity': -1}                     | 400 | capacity
            PUT   | ""                 | {'capacity': 1.5}                    | 400 | capacity
            PUT   | ""                 | {'capacity': 1, 'size': 2}           | 400 | size
            PATCH | ""                 | {'capacity': null}                   | 400 | capacity
            PATCH | ""                 | {'order': 'FIFO'}                    | 400 | order
            PATCH | ""                 | {'offerTtl': 'PT0S'}                 | 400 | offerTtl
            PATCH | ""                 | {'opensAt': 'tomorrow'}              | 400 | opensAt
            PATCH | ""                 | {'closesAt': '1999-01-01T00:00:00Z'} | 400 | closesAt
            PATCH | ""                 | {'price': {'amount': 0}}             | 400 | price.amount
            PATCH | -missing           | {}                                   | 404 | not-found
            PUT   | -missing/entries/a | {}                                   | 404 | not-found
            GET   | -missing/entries   |                                      | 404 | not-found
            PUT   | /entries/ben       | {'seats': 0}                         | 400 | seats
            PUT   | /entries/ben       | {'wait': 'no'}                       | 400 | wait
            PUT   | /entries/ben       | {'replaces': ''}                     | 400 | replaces
            PUT   | /entries/ben       | {'replaces': 'nowhere'}              | 404 | nowhere
            PUT   | /entries/ben       | {'seats': 2}                         | 409 | party-too-large
            PUT   | /entries/ben       | {'wait': false}                      | 409 | waitlist-full
            PUT   | /entries/ana       | {'priority': 1}                      | 409 | entry-differs
            GET   | /entries/ben       |                                      | 404 | ben
            POST  | /entries/ben/admit | {}                                   | 404 | ben
            GET   | /entries?status=x  |                                      | 400 | status
            GET   | /entries?after=eA  |                                      | 400 | after
            POST  | /draw              |                                      | 409 | not-a-lottery
            """)
    void namesWhatIsWrongAndChangesNothing(String method, String path, String body, int status, String named) {
        admin.put(list, json("{'capacity': 1, 'opensAt': '2000-01-01T00:00:00Z'}"))
                .expect(201);
        app.put(entry("ana")).expect(201);
        JsonNode before = reader.get(list).json();

        Reply refusal = admin.send(method, list + path, body == null ? null : json(body))
                .expect(status);

        assertThat(refusal.code() + " " + refusal.text("detail")).contains(named);
        assertThat(reader.get(list).json()).isEqualTo(before);
    }

    private String entry(String member) {
        return list + "/entries/" + encode(member);
    }

    private static List<String> column(String path, String field) {
        return reader.items(path).stream().map(item -> item.get(field).asText()).toList();
    }
}
