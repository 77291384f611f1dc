package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.kernel.Check;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineOrderTest extends OnDatabase {
    @Test
    void seatsInArrivalOrderAndPromotesOnlyThoseWhoWaited() {
        String list = list(seats(1), "ana", "ben", "cy");

        leave(list, "ana");

        assertThat(events(list))
                .containsExactly("confirmed ana", "waitlisted ben", "waitlisted cy", "left ana", "promoted ben");
        assertThat(LISTS.entry(list, "cy").position()).isEqualTo(1);
    }

    @Test
    void aRepeatChangesNothingAndADifferentEntryIsRefused() {
        String list = list(seats(1), "ana", "ben");

        Outcome<Entry> repeat = RIG.run(new Join(list, "ben"));

        assertThat(repeat.status()).isEqualTo(200);
        assertThat(repeat.orThrow()).isEqualTo(LISTS.entry(list, "ben"));
        assertThat(refusal(ranked(list, "ben", 1))).isEqualTo("entry-differs");
        assertThat(events(list)).hasSize(2);
    }

    @Test
    void higherPriorityGoesFirstButTakesNobodysSeat() {
        String list = list(seats(1).withOrder(Order.PRIORITY), "ana", "ben");

        assertThat(join(ranked(list, "low", -Check.MAX_AMOUNT)).position()).isEqualTo(2);
        assertThat(join(ranked(list, "high", Check.MAX_AMOUNT)).position()).isEqualTo(1);
        assertThat(join(ranked(list, "cy", 0)).position()).isEqualTo(3);

        assertThat(members(list, null)).containsExactly("ana", "high", "ben", "cy", "low");
    }

    @Test
    void aChangeOfOrderSortsThoseWhoWait() {
        String list = list(seats(0), "ana");
        join(ranked(list, "ben", 5));
        join(ranked(list, "cy", 9));

        amend(list, settings -> settings.withOrder(Order.PRIORITY).withCapacity(1));

        assertThat(members(list, Status.CONFIRMED)).containsExactly("cy");
        assertThat(members(list, Status.WAITING)).containsExactly("ben", "ana");
    }

    @Test
    void underStrictNobodyPassesTheHeadUntilItGoes() {
        String list = list(seats(3), "ana", "ben");
        join(party(list, "family", 2));

        assertThat(join(party(list, "cy", 1)).status()).isEqualTo(Status.WAITING);
        assertThat(LISTS.get(list).stalled()).isEqualTo(Stall.PARTY_DOES_NOT_FIT);

        leave(list, "family");
        assertThat(promoted(list)).containsExactly("cy");
    }

    @Test
    void underStrictAPartyBeyondTheCapacityBlocksNobody() {
        String list = list(seats(4), "ana");
        join(party(list, "family", 4));
        join(party(list, "ben", 1));

        amend(list, settings -> settings.withCapacity(3));

        assertThat(promoted(list)).containsExactly("ben");
        assertThat(LISTS.entry(list, "family").position()).isEqualTo(1);
        assertThat(refusal(party(list, "another", 4))).isEqualTo("party-too-large");
    }

    @Test
    void underSkipAPassedPartyKeepsItsPlace() {
        String list = list(seats(2).withParties(Parties.SKIP), "ana", "ben");
        join(party(list, "pair", 2));
        join(party(list, "cy", 1));
        join(party(list, "dee", 1));

        leave(list, "ana");
        amend(list, settings -> settings.withCapacity(4));

        assertThat(promoted(list)).containsExactly("cy", "pair");
    }

    @Test
    void refusesWhoeverCannotOrWillNotWait() {
        String list = list(seats(1).withMaxWaiting(1L), "ana");

        assertThat(refusal(new Join(list, "ben", 1, 0, false, null, null))).isEqualTo("waitlist-full");
        join(new Join(list, "ben"));
        assertThat(refusal(new Join(list, "cy"))).isEqualTo("waitlist-full");
        assertThat(refusal(new Join("nowhere", "cy"))).isEqualTo("not-found");
    }

    @Test
    void aPausedListTakesJoinsAndSeatsThemWhenResumed() {
        String list = list(seats(1).withPaused(true), "ana", "ben");
        assertThat(LISTS.get(list).stalled()).isEqualTo(Stall.PAUSED);

        assertThat(amend(list, settings -> settings.withPaused(false)).stalled())
                .isEqualTo(Stall.FULL);

        assertThat(promoted(list)).containsExactly("ana");
    }

    @Test
    void pagesThroughEveryStatusInLineOrder() {
        String list = list(seats(3).withOfferTtl(TTL), "a", "b", "c", "d", "e", "f", "g");
        leave(list, "b");

        for (int size = 1; size <= 6; size++) {
            assertThat(all(size, page -> LISTS.entries(list, null, page)))
                    .extracting(entry -> entry.member() + " " + entry.status() + " " + entry.position())
                    .containsExactly(
                            "a confirmed null",
                            "c confirmed null",
                            "d offered null",
                            "e waiting 1",
                            "f waiting 2",
                            "g waiting 3");
        }
        assertThatThrownBy(() -> LISTS.entries(list, null, new PageRequest(1, Page.cursor(List.of("a", "b")))))
                .hasMessageContaining("after is not a cursor");
    }

    @Test
    void findsAMemberOnEveryList() {
        String member = fresh("Zoë/1");
        String first = list(seats(1), member);
        String second = list(seats(0), "ana", member);

        assertThat(LISTS.ofMember(member, 10)).containsExactly(LISTS.entry(first, member), LISTS.entry(second, member));
        assertThat(all(7, LISTS::all))
                .extracting(Waitlist::id)
                .contains(first, second)
                .isSorted();
    }

    @Test
    void aListCanBeCreatedAndFilledInOneBatch() {
        String list = fresh("list");

        RIG.runBatch(List.of(
                new Define(list, seats(1)), new Join(list, "ana"), new Join(list, "ben"), new Leave(list, "ana")));

        assertThat(members(list, null)).containsExactly("ben");
        assertThat(promoted(list)).containsExactly("ben");
    }
}
