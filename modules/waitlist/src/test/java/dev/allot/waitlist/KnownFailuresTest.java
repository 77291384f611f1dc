package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ways in which hand-written waitlists go wrong. */
class KnownFailuresTest extends OnDatabase {
    @Test
    void raisingTheCapacityMovesPeopleUp() {
        String list = list(seats(1), "ana", "ben", "cy", "dee");

        Waitlist raised = amend(list, settings -> settings.withCapacity(3));

        assertThat(promoted(list)).containsExactly("ben", "cy");
        assertThat(raised.taken()).isEqualTo(3);
        assertThat(raised.waiting()).isEqualTo(1);
    }

    @Test
    void aListOverCapacitySendsNoOfferUntilItIsUnder() {
        String list = list(seats(3).withOfferTtl(TTL), "ana", "ben", "cy", "dee");
        assertThat(amend(list, settings -> settings.withCapacity(1)).taken()).isEqualTo(3);

        leave(list, "ana");
        leave(list, "ben");
        assertThat(promoted(list)).isEmpty();

        leave(list, "cy");
        assertThat(promoted(list)).containsExactly("dee");
    }

    @Test
    void cancellationsAtOncePromoteEachNextPersonOnce() {
        List<String> members = IntStream.range(0, 40).mapToObj(i -> "m" + i).toList();
        String list = list(seats(16));
        RIG.runBatch(members.stream().map(member -> new Join(list, member)).toList());

        race(members.subList(0, 16).stream()
                .map(member -> new Leave(list, member))
                .toList());

        assertThat(promoted(list)).isEqualTo(members.subList(16, 32));
    }

    @Test
    void aNewcomerNeverTakesTheSeatOfSomeoneRemoved() {
        String list = list(seats(1), "ana", "ben");
        List<Command<?>> commands = new ArrayList<>();
        IntStream.range(0, 12).forEach(i -> commands.add(new Join(list, "new" + i)));
        commands.add(4, new Leave(list, "ana"));

        race(commands);

        assertThat(members(list, Status.CONFIRMED)).containsExactly("ben");
    }

    @Test
    void nobodyIsPromotedAfterTheEventHasBegun() {
        String list =
                list(seats(2).withOfferTtl(TTL).withWindow(null, RIG.now().plusSeconds(60)), "ana", "ben", "cy", "dee");
        leave(list, "ana");
        RIG.advance(TTL);

        leave(list, "ben");
        amend(list, settings -> settings.withCapacity(9));

        assertThat(events(list)).endsWith("promoted cy", "offer-expired cy", "left ben");
        assertThat(LISTS.get(list).stalled()).isEqualTo(Stall.CLOSED);
        assertThat(refusal(new Join(list, "eve"))).isEqualTo("closed");
    }

    @Test
    void anOfferThatHasPassedOnCannotBeAccepted() {
        String list = list(seats(1).withOfferTtl(TTL), "ana", "ben", "cy");
        leave(list, "ana");
        RIG.advance(TTL);

        assertThat(refusal(new Accept(list, "ben"))).isEqualTo("no-offer");

        assertThat(members(list, Status.OFFERED)).containsExactly("cy");
        assertThat(LISTS.get(list).taken()).isEqualTo(1);
    }

    @Test
    void aFallbackIsKeptForASeatThatDoesNotCome() {
        String fallback = list(seats(1), "student", "next");
        String wanted = list(seats(1).withOfferTtl(TTL), "ana");
        join(swap(wanted, "student", fallback));
        leave(wanted, "ana");
        assertThat(LISTS.entry(wanted, "student").status()).isEqualTo(Status.OFFERED);

        RIG.advance(TTL);
        assertThat(refusal(new Accept(wanted, "student"))).isEqualTo("no-offer");

        assertThat(members(fallback, Status.CONFIRMED)).containsExactly("student");
    }
}
