package dev.allot.matching;

import static dev.allot.matching.Lobby.MATCHING;
import static dev.allot.matching.Lobby.RIG;
import static dev.allot.matching.TicketStatus.ENDED;
import static dev.allot.matching.TicketStatus.MATCHED;
import static dev.allot.matching.TicketStatus.WAITING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Bundle;
import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairsTest extends OnRig {
    private static final String F = "{'attributes': {'gender': 'f'}, 'wants': {'gender': ['m']}}";
    private static final String M = "{'attributes': {'gender': 'm'}, 'wants': {'gender': ['f']}}";

    private final Lobby lobby = new Lobby("{}");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'a': 25}         | {'a': {'min': 25, 'max': 35}} | true
            {'a': 35.0}       | {'a': {'min': 25, 'max': 35}} | true
            {'a': 35.0000001} | {'a': {'min': 25, 'max': 35}} | false
            {'a': -3}         | {'a': {'max': 0}}             | true
            {'a': -3}         | {'a': {'min': 0}}             | false
            {'a': '27'}       | {'a': {'min': 25}}            | false
            {'a': 100}        | {'a': [1e2]}                  | true
            {'a': 'true'}     | {'a': [true]}                 | false
            {'a': 'x'}        | {'a': 'x'}                    | true
            {'a': 'X'}        | {'a': 'x'}                    | false
            {'a': ['x', 'y']} | {'a': ['y', 'z']}             | true
            {'a': null}       | {'a': ['x']}                  | false
            {'b': 1}          | {'a': {'min': 0}}             | false
            {'a': 1, 'b': 2}  | {'a': [1], 'b': [3]}          | false
            """)
    void wantsAreMetWhoeverComesFirst(String attributes, String wants, boolean met) {
        lobby.enter("is", "{'attributes': %s}".formatted(attributes));
        Lobby reversed = new Lobby("{}");
        reversed.enter("wants", "{'wants': %s}".formatted(wants));

        assertThat(lobby.enter("wants", "{'wants': %s}".formatted(wants)).status())
                .isEqualTo(met ? MATCHED : WAITING);
        assertThat(reversed.enter("is", "{'attributes': %s}".formatted(attributes))
                        .status())
                .isEqualTo(met ? MATCHED : WAITING);
    }

    @Test
    void theLongestWaiterThatFitsIsTakenAndBothAreTold() {
        lobby.enter("ana", F);
        lobby.enter("bea", F);

        Ticket carl = lobby.enter("carl", M);

        assertThat(carl.match().members()).containsExactly("ana", "carl");
        assertThat(lobby.ticket("ana").match()).isEqualTo(carl.match());
        assertThat(lobby.events()).containsExactly("matched ana", "matched carl");
        assertThat(RIG.events(TicketNews.source(lobby.name)))
                .allSatisfy(event -> assertThat(
                                Json.read(event.data()).path("match").asText())
                        .isEqualTo(carl.match().id()));
    }

    @Test
    void avoidWorksBothWays() {
        lobby.enter("ana", "{'avoid': ['ben']}");
        lobby.enter("ben");
        lobby.enter("cy", "{'avoid': ['ana']}");

        assertThat(lobby.group("cy")).containsExactly("ben", "cy");
        assertThat(lobby.status("ana")).isEqualTo(WAITING);
    }

    @Test
    void aSecondPutReplacesTheProfileAndKeepsThePlace() {
        Ticket first = lobby.enter("ana", "{'wants': {'x': [1]}}");
        lobby.enter("bea", F);
        lobby.after("PT1M");

        Outcome<Ticket> again = RIG.run(lobby.entering("ana", F));

        assertThat(again.status()).isEqualTo(200);
        assertThat(again.orThrow().since()).isEqualTo(first.since());
        assertThat(again.orThrow().expiresAt()).isEqualTo(first.expiresAt().plusSeconds(60));
        assertThat(lobby.enter("carl", M).match().members()).containsExactly("ana", "carl");
    }

    @Test
    void aPutOnAMatchedTicketChangesNothing() {
        lobby.enter("ana");
        Ticket ben = lobby.enter("ben");
        lobby.enter("carl", M);

        assertThat(lobby.enter("ben", F)).isEqualTo(ben);
        assertThat(lobby.status("carl")).isEqualTo(WAITING);
    }

    @Test
    void aDoubleTapDoesNotMatchAPlayerWithThemself() {
        List<Outcome<?>> taps = RIG.runBatch(List.of(lobby.entering("ana", "{}"), lobby.entering("ana", "{}")));

        assertThat(taps).extracting(Outcome::status).containsExactly(201, 200);
        assertThat(lobby.enter("ana").status()).isEqualTo(WAITING);
        assertThat(lobby.waiting()).isEqualTo(1);
    }

    @Test
    void joinLeaveJoinDoesNotMatchAPlayerWithThemself() {
        lobby.enter("ana");
        RIG.runBatch(List.of(new Cancel(lobby.name, "ana"), lobby.entering("ana", "{}")));
        lobby.cancel("ana");

        assertThat(lobby.enter("ana").status()).isEqualTo(WAITING);
        assertThat(lobby.waiting()).isEqualTo(1);
        assertThat(lobby.events()).containsExactly("cancelled ana", "cancelled ana");
    }

    @Test
    void aCancelThatRacesAMatchLeavesNoGhost() {
        for (int round = 0; round < 25; round++) {
            String leaver = "leaver" + round;
            String arrival = "arrival" + round;
            lobby.enter(leaver);

            CompletableFuture<Outcome<Void>> cancel = CompletableFuture.supplyAsync(() -> lobby.cancel(leaver));
            Ticket ticket = lobby.enter(arrival);

            if (cancel.join().status() == 204) {
                assertThat(ticket.status()).isEqualTo(WAITING);
                assertThat(lobby.status(leaver)).isEqualTo(ENDED);
                lobby.cancel(arrival);
            } else {
                assertThat(cancel.join().refusal().code()).isEqualTo("already-matched");
                assertThat(lobby.group(leaver)).containsExactly(leaver, arrival);
                assertThat(lobby.group(arrival)).containsExactly(leaver, arrival);
            }
        }
    }

    @Test
    void theSameTwoAreNotPairedAgainAndAgain() {
        lobby.enter("ana");
        lobby.enter("ben");
        lobby.endMatchOf("ana");

        lobby.enter("ana");
        lobby.cancel("ana");
        lobby.enter("ana");

        assertThat(lobby.enter("ben").status()).isEqualTo(WAITING);
        assertThat(lobby.enter("cy").match().members()).containsExactly("ana", "cy");
    }

    @Test
    void endingAMatchEndsItForBothAndOnlyOnce() {
        lobby.enter("ana");
        String id = lobby.enter("ben").match().id();
        lobby.endMatchOf("ana");
        lobby.enter("cy");
        lobby.enter("ana");

        assertThat(RIG.run(new EndMatch(lobby.name, id)).status()).isEqualTo(204);

        assertThat(lobby.group("ana")).containsExactly("cy", "ana");
        assertThat(MATCHING.match(lobby.name, id).status()).isEqualTo(MatchStatus.ENDED);
        assertThat(lobby.events())
                .filteredOn(event -> event.startsWith("ended"))
                .containsExactly("ended ana", "ended ben");
        assertThat(RIG.run(new EndMatch(new Lobby("{}").name, id)).status()).isEqualTo(404);
        assertThat(RIG.run(new EndMatch(lobby.name, "nonsense")).status()).isEqualTo(404);
    }

    @Test
    void aRefusedBundleLeavesTheWaiterWaiting() {
        lobby.enter("ana");

        List<Outcome<?>> outcomes = RIG.runBatch(List.of(
                new Bundle(List.of(lobby.entering("ben", "{}"), new EndMatch(lobby.name, "nonsense"))),
                lobby.entering("cy", "{}")));

        assertThat(outcomes).extracting(Outcome::status).containsExactly(404, 201);
        assertThat(lobby.events()).containsExactly("matched ana", "matched cy");
    }

    @Test
    void listingsPageInOrder() {
        List.of("zoe", "amy", "kim").forEach(member -> lobby.enter(member, F));
        Page<Ticket> first = MATCHING.tickets(lobby.name, WAITING, PageRequest.first(2));
        assertThat(first.items()).extracting(Ticket::member).containsExactly("zoe", "amy");
        assertThat(MATCHING.tickets(lobby.name, WAITING, new PageRequest(2, first.next()))
                        .items())
                .extracting(Ticket::member)
                .containsExactly("kim");

        lobby.fill("m", 3, i -> M);
        Page<Match> two = MATCHING.matches(lobby.name, MatchStatus.ACTIVE, PageRequest.first(2));
        Page<Match> rest = MATCHING.matches(lobby.name, MatchStatus.ACTIVE, new PageRequest(2, two.next()));
        assertThat(rest.items()).hasSize(1).doesNotContainAnyElementsOf(two.items());
        assertThat(lobby.tickets(null))
                .extracting(Ticket::member)
                .containsExactly("amy", "kim", "m0", "m1", "m2", "zoe");
        assertThat(MATCHING.ofMember("zoe", 1000)).extracting(Ticket::queue).contains(lobby.name);
    }
}
