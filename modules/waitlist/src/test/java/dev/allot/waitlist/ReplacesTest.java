package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Command;
import dev.allot.kernel.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplacesTest extends OnDatabase {
    @Test
    void oneCancellationMovesAChainOfLists() {
        String third = list(seats(1), "cy", "dee");
        String second = list(seats(1), "ben");
        String first = list(seats(1), "ana");
        join(swap(second, "cy", third));
        join(swap(first, "ben", second));

        leave(first, "ana");

        assertThat(members(first, null)).containsExactly("ben");
        assertThat(members(second, null)).containsExactly("cy");
        assertThat(members(third, Status.CONFIRMED)).containsExactly("dee");
    }

    @Test
    void theFallbackGoesOnAcceptingAndOnBeingSeatedAtOnce() {
        String fallback = list(seats(2), "ben", "cy");
        String wanted = list(seats(1).withOfferTtl(TTL));

        join(swap(wanted, "ben", fallback));
        join(swap(wanted, "cy", fallback));
        leave(wanted, "ben");
        assertThat(members(fallback, null)).containsExactly("cy");

        RIG.run(new Accept(wanted, "cy")).orThrow();
        assertThat(members(fallback, null)).isEmpty();
    }

    @Test
    void entriesThatReplaceEachOtherLeaveOneSeat() {
        String left = list(seats(1), "ana");
        String right = list(seats(1), "ben");
        join(swap(left, "cy", right));
        join(swap(right, "cy", left));

        race(List.of(new Leave(left, "ana"), new Leave(right, "ben")));

        assertThat(LISTS.get(left).taken() + LISTS.get(right).taken()).isEqualTo(1);
        assertThat(LISTS.get(left).waiting() + LISTS.get(right).waiting()).isZero();
    }

    @Test
    void chainsThatRunInOppositeDirectionsDoNotDeadlock() {
        String left = list(seats(0));
        String right = list(seats(0));
        List<Command<?>> raises = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            RIG.runBatch(List.of(swap(left, "l" + i, right), swap(right, "r" + i, left)));
            raises.add(new Amend(left, settings -> settings.withCapacity(settings.capacity() + 1)));
            raises.add(new Amend(right, settings -> settings.withCapacity(settings.capacity() + 1)));
        }

        assertThat(race(raises)).extracting(Outcome::status).containsOnly(200);

        assertThat(promoted(left)).hasSize(12);
        assertThat(promoted(right)).hasSize(12);
    }

    @Test
    void theOtherListMustExist() {
        assertThat(refusal(swap(list(seats(1)), "ana", "nowhere"))).isEqualTo("not-found");
    }
}
