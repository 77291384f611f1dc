package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.events.Event;
import dev.allot.kernel.Bundle;
import dev.allot.kernel.Command;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.Credit;
import dev.allot.wallet.Debit;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The model of a batch is its commands run one by one, with PostgreSQL undoing each that is refused. */
class UndoTest extends OnDatabase {
    private static final int MEMBERS = 4;

    /** Two lists, one of them paid, and a wallet for each member. */
    private record Shop(List<String> lists, List<String> members) {
        static Shop open() {
            return new Shop(
                    List.of(list(seats(1)), list(seats(2).withPrice(new Price(2, "token")))),
                    Stream.generate(() -> wallet(6)).limit(MEMBERS).toList());
        }

        Command<?> step(Random random) {
            String member = members.get(random.nextInt(MEMBERS));
            int side = random.nextInt(2);
            return switch (random.nextInt(6)) {
                case 0 -> new Debit(member, 1 + random.nextInt(3), null, null);
                case 1 -> new Credit(member, 1, "gift" + random.nextInt(3), null, null);
                case 2 -> new Leave(lists.get(side), member);
                case 3 -> swap(lists.get(side), member, lists.get(1 - side));
                default -> new Join(lists.get(side), member, 1, 0, random.nextBoolean(), null, null);
            };
        }

        List<Command<?>> commands(long seed) {
            Random random = new Random(seed);
            return Stream.<Command<?>>generate(() -> random.nextInt(3) == 0
                            ? step(random)
                            : new Bundle(Stream.<Command<?>>generate(() -> step(random))
                                    .limit(2 + random.nextInt(3))
                                    .toList()))
                    .limit(40)
                    .toList();
        }

        /** All that can be seen, with this shop's names made alike. */
        String story(List<Outcome<?>> outcomes) {
            String story = List.of(
                            outcomes.stream()
                                    .map(outcome -> outcome.status() + " " + outcome.refusal())
                                    .toList(),
                            lists.stream().map(OnDatabase::events).toList(),
                            members.stream().map(OnDatabase::balance).toList(),
                            members.stream()
                                    .map(member -> RIG.events(Event.source("wallets", member)).stream()
                                            .map(Event::type)
                                            .toList())
                                    .toList())
                    .toString();
            for (String member : members) {
                story = story.replaceAll(member + "\\b", "member" + members.indexOf(member));
            }
            return story;
        }
    }

    private static Outcome<?> runOrRollBack(Command<?> command) {
        return RIG.database().transaction(sql -> {
            sql.execute("SAVEPOINT before");
            Outcome<?> outcome = LISTS.run(command);
            if (outcome.refusal() != null) {
                sql.execute("ROLLBACK TO before");
            }
            return outcome;
        });
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 8);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aBatchDoesWhatItsCommandsDoOneByOne(long seed) {
        Shop batched = Shop.open();
        Shop model = Shop.open();

        List<Outcome<?>> together = RIG.runBatch(batched.commands(seed));
        List<Outcome<?>> alone = model.commands(seed).stream()
                .<Outcome<?>>map(UndoTest::runOrRollBack)
                .toList();

        assertThat(together)
                .anyMatch(outcome -> outcome.refusal() != null
                        && outcome.refusal().step() != null
                        && outcome.refusal().step() > 0);
        assertThat(batched.story(together)).isEqualTo(model.story(alone));
    }

    @Test
    void aBatchThatHasMuchToDecideAgainEndsEarlyAndLosesNothing() {
        String wallet = wallet(10_000);
        List<Command<?>> bundles = IntStream.range(0, 1000)
                .<Command<?>>mapToObj(i -> new Bundle(List.of(
                        new Debit(wallet, 1, null, null), new Debit(wallet, i % 2 == 0 ? 1 : 20_000, null, null))))
                .toList();

        assertThat(RIG.attemptsAt(bundles)).hasSizeGreaterThan(1);

        assertThat(balance(wallet)).isEqualTo(9000);
    }
}
