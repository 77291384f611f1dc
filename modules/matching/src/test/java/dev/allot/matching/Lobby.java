package dev.allot.matching;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Change;
import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.PageRequest;
import dev.allot.matching.internal.Tick;
import dev.allot.testkit.Rig;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One fresh queue on the shared database, with shorthand for what the tests do to it. */
final class Lobby {
    static final Rig RIG = Rig.discover();
    static final Matching MATCHING = RIG.bean(Matching.class);

    final String name = "queue-" + UUID.randomUUID();

    Lobby(String settings) {
        assertThat(RIG.run(configure(true, settings)).status()).isEqualTo(201);
    }

    /** Single quotes stand for double ones. */
    static String json(String template, Object... values) {
        return template.replace('\'', '"').formatted(values);
    }

    static Profile profile(String template, Object... values) {
        return Profile.parse(json(template, values));
    }

    ConfigureQueue patching(String settings) {
        return configure(false, settings);
    }

    MatchQueue patch(String settings) {
        return RIG.run(patching(settings)).orThrow();
    }

    Enter entering(String member, String profile, Object... values) {
        return new Enter(name, member, profile(profile, values));
    }

    Ticket enter(String member) {
        return enter(member, "{}");
    }

    Ticket enter(String member, String profile, Object... values) {
        return RIG.run(entering(member, profile, values)).orThrow();
    }

    /** Members PREFIX0, PREFIX1 and so on arrive. */
    void fill(String prefix, int count, IntFunction<String> profile) {
        for (int from = 0; from < count; from += 500) {
            RIG.runBatch(IntStream.range(from, Math.min(count, from + 500))
                    .mapToObj(i -> entering(prefix + i, profile.apply(i)))
                    .toList());
        }
    }

    Outcome<Void> cancel(String member) {
        return RIG.run(new Cancel(name, member));
    }

    Outcome<Void> endMatchOf(String member) {
        return RIG.run(new EndMatch(name, ticket(member).match().id()));
    }

    /** Lets time pass and the sweep come by. */
    MatchQueue after(String duration) {
        RIG.advance(Duration.parse(duration));
        return RIG.run(new Tick(name)).orThrow();
    }

    Ticket ticket(String member) {
        return MATCHING.ticket(name, member);
    }

    TicketStatus status(String member) {
        return ticket(member).status();
    }

    /** Everyone in the member's match; nobody unless the ticket is matched. */
    List<String> group(String member) {
        Ticket ticket = ticket(member);
        return ticket.status() == TicketStatus.MATCHED ? ticket.match().members() : List.of();
    }

    long waiting() {
        return MATCHING.get(name).waiting();
    }

    List<Ticket> tickets(TicketStatus status) {
        return MATCHING.tickets(name, status, PageRequest.first(1000)).items();
    }

    /** Such as "matched ana". */
    List<String> events() {
        return RIG.events(TicketNews.source(name)).stream()
                .map(event -> event.type().substring("allot.matching.".length()) + " " + event.subject())
                .toList();
    }

    private ConfigureQueue configure(boolean create, String settings) {
        JsonNode body = Json.read(json(settings));
        Function<JsonNode, Duration> duration = node -> Duration.parse(node.asText());
        return new ConfigureQueue(
                name,
                create,
                change(body, "size", JsonNode::asLong),
                change(body, "ticketTtl", duration),
                change(body, "matchTtl", duration),
                change(body, "avoidLast", JsonNode::asLong),
                change(body, "avoidFor", duration),
                change(body, "selfService", JsonNode::asBoolean));
    }

    private static <T> Change<T> change(JsonNode body, String field, Function<JsonNode, T> read) {
        return body.has(field) ? Change.to(body.hasNonNull(field) ? read.apply(body.get(field)) : null) : Change.keep();
    }
}
