package dev.allot.faults.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.allot.faults.load.Operation;
import dev.allot.faults.load.Result;
import dev.allot.faults.load.Step;
import dev.allot.faults.load.Step.Kind;
import dev.allot.faults.load.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants the trace of one bug at a time in a small, correct history. */
class CheckerTest {
    private static final String LIST = World.LISTS.get(0);
    private static final String QUEUE = World.QUEUES.get(0);
    private static final String POOL = World.SMALL_POOL;

    private final List<Operation> operations = new ArrayList<>();
    private final State state = new State(
            new HashMap<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new HashMap<>());
    private final List<FeedEvent> feed = new ArrayList<>();
    private final List<String> followed = new ArrayList<>();
    private final List<String> delivered = new ArrayList<>();

    @BeforeEach
    void correctHistory() {
        answer(Step.credit("ana", 10), "t1", null);
        ledger("t1", 10, "wallet.credited");
        answer(Step.money(Kind.UNLOCK, "ana", "map", 3), "t2", null);
        answer(Step.money(Kind.UNLOCK, "ana", "map", 3), "t2", null);
        ledger("t2", -3, "wallet.unlocked");
        operations.add(new Operation(Step.money(Kind.DEBIT, "ana", null, 99), Result.refused("insufficient-funds")));

        for (int number = 0; number < World.SEATS + 2; number++) {
            boolean seated = number < World.SEATS;
            answer(Step.of(Kind.JOIN, LIST, "m" + number), null, seated ? "confirmed" : "waiting");
            event(seated ? "waitlist.confirmed" : "waitlist.waitlisted", LIST, "m" + number, null);
            state.entries().add(new State.Entry(LIST, "m" + number, number <= World.SEATS ? "confirmed" : "waiting"));
        }
        answer(Step.of(Kind.LEAVE, LIST, "m0"), null, null);
        state.entries().remove(0);
        event("waitlist.left", LIST, "m0", null);
        event("waitlist.promoted", LIST, "m10", null);

        answer(Step.of(Kind.ENTER, QUEUE, "ana"), null, "waiting");
        match("x", "ana", "bo");
        waitAlone("cy");

        claim("C-0", "ana");
        state.available().put(POOL, 1L);
        delivered.add(delivered.get(0));
    }

    @Test
    void aCorrectHistoryWithARedeliveryPasses() {
        assertThat(findings().toString()).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bugs")
    void aPlantedBugIsFound(String bug, Consumer<CheckerTest> plant, String rule) {
        plant.accept(this);

        assertThat(findings().rules()).contains(rule);
    }

    static Stream<Arguments> bugs() {
        return Stream.of(
                bug(
                        "answers before the commit",
                        it -> it.answer(Step.credit("ana", 1), "t3", null),
                        "statement line lost"),
                bug(
                        "runs a repeat again",
                        it -> it.ledger("t3", 10, "wallet.credited"),
                        "statement line doubled or never acknowledged"),
                bug(
                        "keeps a refused debit",
                        it -> it.ledger("t3", -99, "wallet.debited"),
                        "overdrawn or miscounted statement"),
                bug("loses an update", it -> it.state.balances().put("ana", 10L), "wrong balance"),
                bug(
                        "charges for what is owned",
                        it -> it.answer(Step.money(Kind.UNLOCK, "ana", "map", 3), "t3", null),
                        "item paid for twice"),
                bug("commits without its event", it -> it.feed.remove(0), "wallet event lost"),
                bug("loses an entry", it -> it.state.entries().remove(0), "entry lost"),
                bug("does not promote", it -> it.dropPromotion(), "seat left free while someone waits"),
                bug(
                        "promotes the wrong member",
                        it -> it.dropPromotion().event("waitlist.promoted", LIST, "m11", null),
                        "promoted out of turn"),
                bug("overbooks", it -> it.event("waitlist.promoted", LIST, "m11", null), "more seated than seats"),
                bug(
                        "announces a promotion that it lost",
                        it -> it.state.entries().set(9, new State.Entry(LIST, "m10", "waiting")),
                        "list differs from its events"),
                bug("matches a member twice", it -> it.match("y", "ana", "di"), "member in two matches"),
                bug("lets two arrivals miss each other", it -> it.waitAlone("di"), "two wait who fit each other"),
                bug("hands out a code twice", it -> it.claim("C-0", "bo"), "code handed out twice"),
                bug(
                        "keeps a step of a refused bundle",
                        it -> it.state.codes().add(new State.Code(POOL, "C-1", "bo", "claimed")),
                        "claim doubled or never acknowledged"),
                bug(
                        "skips a locked code",
                        it -> it.operations.add(
                                new Operation(Step.of(Kind.CLAIM, POOL, "bo"), Result.refused("pool-empty"))),
                        "called empty with codes left"),
                bug("leaves a gap", it -> it.feed.remove(1), "gap in the feed"),
                bug("hides a late commit from a reader", it -> it.followed.remove(3), "followed event lost"),
                bug(
                        "does not deliver a promotion",
                        it -> it.delivered.remove(it.promotion().id()),
                        "JMS message lost"),
                bug(
                        "relays what is rolled back",
                        it -> it.delivered.add("ghost"),
                        "JMS message doubled or never acknowledged"),
                bug(
                        "relays from two nodes at once",
                        it -> Collections.swap(it.delivered, 1, 2),
                        "JMS message out of order"));
    }

    private static Arguments bug(String name, Consumer<CheckerTest> plant, String rule) {
        return arguments(name, plant, rule);
    }

    private Findings findings() {
        return Checker.check(new Evidence(operations, state, feed, followed, delivered));
    }

    private void answer(Step step, String id, String status) {
        operations.add(new Operation(step, new Result(null, id, status, List.of())));
    }

    private void ledger(String transaction, long amount, String type) {
        state.statements()
                .add(new State.Line("ana", transaction, amount, state.balances().merge("ana", amount, Long::sum)));
        event(type, "ana", "ana", transaction);
    }

    private void match(String id, String waiter, String arrival) {
        operations.add(new Operation(
                Step.of(Kind.ENTER, QUEUE, arrival), new Result(null, id, "matched", List.of(waiter, arrival))));
        for (String member : List.of(waiter, arrival)) {
            state.tickets().add(new State.Ticket(QUEUE, member, id));
            event("matching.matched", QUEUE, member, id);
        }
    }

    private void waitAlone(String member) {
        answer(Step.of(Kind.ENTER, QUEUE, member), null, "waiting");
        state.tickets().add(new State.Ticket(QUEUE, member, null));
    }

    private void claim(String code, String member) {
        answer(Step.of(Kind.CLAIM, POOL, member), code, null);
        state.codes().add(new State.Code(POOL, code, member, "claimed"));
        event("codes.claimed", POOL, member, null);
    }

    private FeedEvent promotion() {
        return feed.stream()
                .filter(event -> event.type().equals("waitlist.promoted"))
                .findFirst()
                .orElseThrow();
    }

    private CheckerTest dropPromotion() {
        feed.remove(promotion());
        return this;
    }

    private void event(String type, String target, String subject, String reference) {
        String id = "e" + (followed.size() + 1);
        feed.add(new FeedEvent(feed.size() + 1, id, type, target, subject, reference));
        followed.add(id);
        delivered.add(id);
    }
}
