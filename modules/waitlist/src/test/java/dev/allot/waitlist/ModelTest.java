package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Command;
import dev.allot.kernel.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;

/** Random commands in random batches give what the model gives one at a time. */
class ModelTest extends OnDatabase {
    private static final int LIST_COUNT = 3;
    private static final long FUNDS = 40;

    enum Verb {
        JOIN,
        LEAVE,
        ACCEPT,
        ADMIT,
        DRAW,
        RESIZE,
        CONFIGURE,
        WAIT
    }

    /** {@code dice} seeds the details. */
    record Action(Verb verb, int list, int member, long dice) {}

    @Provide
    Arbitrary<List<Action>> actions() {
        Arbitrary<Verb> verbs = Arbitraries.of(Stream.of(
                        Collections.nCopies(14, Verb.JOIN),
                        Collections.nCopies(6, Verb.LEAVE),
                        List.of(Verb.ACCEPT, Verb.ACCEPT, Verb.ACCEPT, Verb.RESIZE, Verb.RESIZE),
                        List.of(Verb.ADMIT, Verb.DRAW, Verb.DRAW, Verb.CONFIGURE, Verb.WAIT))
                .flatMap(List::stream)
                .toList());
        Arbitrary<Integer> lists = Arbitraries.of(0, 0, 1, 2);
        return Combinators.combine(
                        verbs, lists, Arbitraries.of(0, 1, 2, 3, 4, 5, 6, 7), Arbitraries.randomValue(Random::nextLong))
                .as(Action::new)
                .list()
                .ofMinSize(80)
                .ofMaxSize(160);
    }

    @AfterProperty
    void tidy() {
        invariantsHold();
    }

    @Property(tries = 25, seed = "20", shrinking = ShrinkingMode.OFF)
    void batchingChangesNothing(@ForAll("actions") List<Action> actions, @ForAll long batching) {
        RIG.resetClock();
        RIG.freeze();
        Random random = new Random(batching);
        Model model = new Model();
        model.now = RIG.now();
        model.balance = FUNDS;
        String wallet = wallet(FUNDS);
        List<String> lists = Stream.generate(() -> create(model, settings(random, model.now)))
                .limit(LIST_COUNT)
                .toList();
        int meanBatch = List.of(2, 8, 40).get(random.nextInt(3));

        List<Command<?>> batch = new ArrayList<>();
        for (Action action : actions) {
            if (action.verb() == Verb.WAIT || random.nextInt(meanBatch) == 0) {
                compare(model, batch);
            }
            if (action.verb() == Verb.WAIT) {
                RIG.advance(Duration.ofMinutes(1));
                model.now = RIG.now();
            } else {
                batch.add(command(action, lists, wallet, model.now));
            }
        }
        compare(model, batch);

        for (String list : lists) {
            assertThat(entries(list, null).stream().map(ModelTest::show).toList())
                    .isEqualTo(model.entries(list));
            assertThat(events(list)).isEqualTo(model.events(list));
        }
        assertThat(balance(wallet)).isEqualTo(model.balance);
    }

    private static void compare(Model model, List<Command<?>> batch) {
        if (!batch.isEmpty()) {
            List<String> expected = batch.stream().map(model::run).toList();
            assertThat(RIG.runBatch(batch).stream().map(ModelTest::answer).toList())
                    .as("%s", batch)
                    .isEqualTo(expected);
            batch.clear();
        }
    }

    /** Starts as a lottery, so that the seed is fixed and the model can be told it. */
    private static String create(Model model, Settings settings) {
        String list = fresh("list");
        RIG.runBatch(List.of(new Define(list, seats(0).withOrder(Order.LOTTERY)), new Define(list, settings)));
        String seed = LotteryTest.sha256(settings.capacity() + " seats");
        RIG.database()
                .transaction(sql -> sql.update("UPDATE allot_waitlist.list SET seed = ? WHERE name = ?", seed, list));
        model.create(list, settings, seed);
        return list;
    }

    private static Command<?> command(Action action, List<String> lists, String wallet, Instant now) {
        Random dice = new Random(action.dice());
        String list = lists.get(action.list());
        String member = "m" + action.member();
        return switch (action.verb()) {
            case JOIN -> {
                String other = lists.get((action.list() + 1 + dice.nextInt(LIST_COUNT - 1)) % LIST_COUNT);
                long seats = dice.nextInt(3) == 0 ? 2 + dice.nextInt(2) : 1;
                yield new Join(
                        list,
                        member,
                        seats,
                        dice.nextInt(3) - 1,
                        dice.nextInt(8) > 0,
                        dice.nextInt(3) == 0 ? other : null,
                        wallet);
            }
            case LEAVE -> new Leave(list, member);
            case ACCEPT -> new Accept(list, member);
            case ADMIT -> new Admit(list, member, null);
            case DRAW -> new Draw(list);
            case RESIZE -> {
                long capacity = dice.nextInt(7);
                yield new Amend(list, settings -> settings.withCapacity(capacity));
            }
            case CONFIGURE, WAIT -> {
                Settings next = settings(dice, now);
                yield new Amend(list, unused -> next);
            }
        };
    }

    private static Settings settings(Random dice, Instant now) {
        return new Settings(
                dice.nextInt(5),
                Order.values()[dice.nextInt(3)],
                dice.nextBoolean() ? Parties.STRICT : Parties.SKIP,
                dice.nextBoolean() ? Duration.ofMinutes(1 + dice.nextInt(2)) : null,
                dice.nextInt(10) == 0 ? now.plusSeconds(60) : null,
                dice.nextInt(6) == 0 ? now.plusSeconds(120) : null,
                dice.nextInt(5) == 0 ? Long.valueOf(dice.nextInt(4)) : null,
                dice.nextInt(10) == 0,
                dice.nextBoolean() ? new Price(1 + dice.nextInt(3), "token") : null,
                false);
    }

    private static String answer(Outcome<?> outcome) {
        if (outcome instanceof Outcome.Done<?> done) {
            return done.status() + (done.value() instanceof Entry entry ? " " + show(entry) : "");
        }
        return outcome.refusal().code();
    }

    static String show(Entry entry) {
        return entry.member() + " " + entry.status() + " " + entry.position();
    }
}
