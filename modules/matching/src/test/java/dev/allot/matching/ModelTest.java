package dev.allot.matching;

import static dev.allot.matching.Lobby.RIG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.matching.QueueModel.Player;
import dev.allot.matching.QueueModel.Taste;
import dev.allot.matching.internal.Tick;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;

/** Random commands in random batches must do what {@link QueueModel}, which knows no batches, does. */
class ModelTest {
    private static final int MEMBERS = 9;
    private static final int STEPS = 120;

    private Random random;
    private Lobby lobby;
    private QueueModel model;
    private final List<Command<?>> batch = new ArrayList<>();
    private final List<Integer> expected = new ArrayList<>();

    /** Match ids are made while deciding, so a batch can only name one by looking at a ticket. */
    private record EndMatchOf(String queue, String member) implements Command<Void> {
        @Override
        public List<LockKey> locks() {
            return new Tick(queue).locks();
        }

        @Override
        public Outcome<Void> decide(Batch batch) {
            Ticket ticket =
                    new Enter(queue, member, Profile.PLAIN).decide(batch).orThrow();
            return new EndMatch(queue, ticket.match().id()).decide(batch);
        }
    }

    /** With a crowded front, every player is behind it and can be found only through the index. */
    @Property(tries = 30, seed = "20", shrinking = ShrinkingMode.OFF)
    void batchingDoesNotChangeTheResult(@ForAll Random source, @ForAll boolean crowdedFront) {
        random = source;
        RIG.freeze();
        model = new QueueModel();
        lobby = new Lobby("{'ticketTtl': 'P1D'}");
        lobby.fill("front", crowdedFront ? 32 : 0, i -> "{'wants': {'never': [true]}}");
        lobby.patch(
                "{'ticketTtl': 'PT%dS', 'matchTtl': 'PT%dS'}".formatted(QueueModel.TICKET_TTL, QueueModel.MATCH_TTL));
        int meanBatch = 1 + random.nextInt(20);

        for (int step = 0; step < STEPS; step++) {
            step("m" + random.nextInt(MEMBERS));
            if (random.nextInt(meanBatch) == 0) {
                flush();
            }
        }
        flush();

        List<String> events = lobby.events();
        for (QueueModel.Slip slip : model.slips.values()) {
            assertThat(events.stream().filter(event -> event.endsWith(" " + slip.member)))
                    .containsExactlyElementsOf(model.events.stream()
                            .filter(event -> event.endsWith(" " + slip.member))
                            .toList());
        }
    }

    @AfterProperty
    void invariantsHold() {
        RIG.resetClock();
        assertThat(RIG.violations()).isEmpty();
    }

    private void step(String member) {
        int dice = random.nextInt(100);
        QueueModel.Slip slip = model.slips.get(member);
        if (dice < 8) {
            flush();
            int seconds = 5 * (1 + random.nextInt(5));
            RIG.advance(Duration.ofSeconds(seconds));
            model.advance(seconds);
            batch.add(new Tick(lobby.name));
            expected.add(200);
        } else if (dice < 13) {
            int size = 2 + random.nextInt(5) / 2;
            int avoidLast = random.nextInt(3);
            int avoidFor = 10 * random.nextInt(5);
            batch.add(lobby.patching(
                    "{'size': %d, 'avoidLast': %d, 'avoidFor': 'PT%dS'}".formatted(size, avoidLast, avoidFor)));
            expected.add(model.configure(size, avoidLast, avoidFor));
        } else if (dice < 21) {
            batch.add(new Cancel(lobby.name, member));
            expected.add(model.cancel(member));
        } else if (dice < 29) {
            batch.add(new Renew(lobby.name, member));
            expected.add(model.renew(member));
        } else if (dice < 75 && slip != null && slip.status == TicketStatus.MATCHED) {
            batch.add(new EndMatchOf(lobby.name, member));
            expected.add(model.endMatchOf(member));
        } else {
            Player player = new Player(
                    random.nextInt(6),
                    colour(),
                    taste(),
                    5 * random.nextInt(12),
                    taste(),
                    "m" + random.nextInt(MEMBERS * 2));
            batch.add(lobby.entering(member, profile(player)));
            expected.add(model.enter(member, player));
        }
    }

    private void flush() {
        if (batch.isEmpty()) {
            return;
        }
        List<Command<?>> commands = List.copyOf(batch);
        List<Integer> statuses = List.copyOf(expected);
        batch.clear();
        expected.clear();
        assertThat(RIG.runBatch(commands))
                .extracting(Outcome::status)
                .as("%s", commands)
                .isEqualTo(statuses);
        assertThat(lobby.tickets(null).stream()
                        .filter(ticket -> ticket.member().startsWith("m"))
                        .map(ticket -> ticket.member()
                                + ticket.status()
                                + (ticket.match() == null
                                        ? null
                                        : ticket.match().members())))
                .as("after %s", commands)
                .containsExactlyElementsOf(model.slips.values().stream()
                        .map(slip -> slip.member + slip.status + slip.group)
                        .toList());
    }

    private String colour() {
        return random.nextBoolean() ? "red" : "blue";
    }

    private Taste taste() {
        int min = random.nextInt(4);
        return random.nextInt(3) == 0
                ? null
                : new Taste(min, min + random.nextInt(4), random.nextBoolean() ? null : colour());
    }

    private static String profile(Player player) {
        return "{'attributes': {'level': %d, 'colour': '%s'}, 'wants': %s, 'avoid': ['%s'], 'widen': [{'after': 'PT%dS', 'wants': %s}]}"
                .formatted(
                        player.level(),
                        player.colour(),
                        wants(player.taste()),
                        player.avoids(),
                        player.widenAfter(),
                        wants(player.wider()));
    }

    private static String wants(Taste taste) {
        if (taste == null) {
            return "{}";
        }
        String colour = taste.colour() == null ? "null" : "['" + taste.colour() + "']";
        return "{'level': {'min': %d, 'max': %d}, 'colour': %s}".formatted(taste.min(), taste.max(), colour);
    }
}
