package dev.allot.waitlist.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.waitlist.Entry;
import dev.allot.waitlist.Parties;
import dev.allot.waitlist.Settings;
import dev.allot.waitlist.Status;
import dev.allot.wallet.Payments;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules by which seats change hands. Every method leaves all lists settled: no seat is free that the rules would
 * give to someone, however far a chain of replacements reaches.
 */
public final class Seating {
    private final WaitlistPart part;
    private final Batch batch;
    private final WaitlistEvents events;
    private final DueOffers dueOffers;
    private final PromotionLimit promotions;

    /** A queue, not recursion, as a chain can be as long as the lines are. */
    private final Set<LockedList> unsettled = new LinkedHashSet<>();

    Seating(WaitlistPart part, Batch batch, WaitlistEvents events) {
        this.part = part;
        this.batch = batch;
        this.events = events;
        dueOffers = new DueOffers(batch);
        promotions = new PromotionLimit(batch);
    }

    public Outcome<Void> leave(LockedList list, String member) {
        Party party = entry(list, member);
        if (party == null) {
            return Outcome.alreadyGone();
        }
        events.left(list, party);
        remove(list, party);
        settleAll();
        return Outcome.removed();
    }

    public Outcome<Entry> accept(LockedList list, String member) {
        Party party = entry(list, member);
        if (party == null || party.isWaiting()) {
            return Outcome.refused(
                    "no-offer", "The member has no offer. One that was made has expired or been declined.");
        }
        if (party.status() == Status.CONFIRMED) {
            return Outcome.repeated(party.view(list.name(), null));
        }
        events.accepted(list, party);
        list.change(party, party.confirmed());
        return conclude(list, party.confirmed());
    }

    public Outcome<Entry> admit(LockedList list, String member, @Nullable String reason) {
        Party party = entry(list, member);
        if (party == null) {
            return Outcome.refused(Problem.notFound("entry for", member));
        }
        if (party.status() == Status.CONFIRMED) {
            return Outcome.repeated(party.view(list.name(), null));
        }
        events.admitted(list, party, party.isWaiting() ? list.line().position(party) : null, reason);
        list.change(party, party.confirmed());
        list.tolerateExcess();
        // It may have been the head that held up the line.
        unsettled.add(list);
        return conclude(list, party.confirmed());
    }

    /** The member's entry, unless it is an offer that has run out. */
    @Nullable
    Party entry(LockedList list, String member) {
        Party party = unexpired(list, member);
        settleAll();
        return party;
    }

    void arrive(LockedList list, Party party) {
        list.arrive(party);
        events.arrived(list, party);
        if (!party.isWaiting()) {
            afterConfirming(list, party);
            settleAll();
        }
    }

    /** Applies what time alone has changed. */
    void catchUp(LockedList list) {
        expireOffers(list);
        settleAll();
    }

    void settle(LockedList list) {
        unsettled.add(list);
        settleAll();
    }

    private Outcome<Entry> conclude(LockedList list, Party confirmed) {
        afterConfirming(list, confirmed);
        settleAll();
        return Outcome.changed(confirmed.view(list.name(), null));
    }

    private void settleAll() {
        while (!unsettled.isEmpty()) {
            LockedList list = unsettled.iterator().next();
            unsettled.remove(list);
            List<Party> confirmed = promote(list);
            batch.fetch(() ->
                    confirmed.forEach(party -> WaitlistLookups.wantReplaced(batch, party.replaces(), party.member())));
            confirmed.forEach(party -> afterConfirming(list, party));
        }
    }

    /** Seats everyone whom the rules seat, and returns those who need not accept first. */
    private List<Party> promote(LockedList list) {
        Settings settings = list.settings();
        Duration ttl = settings.offerTtl();
        promotions.foresee(list);
        List<Party> confirmed = new ArrayList<>();
        for (long free = list.seatsToGive(batch.now()); free > 0; free = list.seatsToGive(batch.now())) {
            Party next = list.line().first(settings.parties() == Parties.SKIP ? free : settings.capacity(), free);
            if (next == null || next.seats() > free) {
                break;
            }
            Party seated = ttl == null
                    ? next.confirmed()
                    : next.offeredUntil(batch.now().plus(ttl).truncatedTo(ChronoUnit.MICROS));
            promotions.count();
            list.change(next, seated);
            events.promoted(list, seated);
            if (ttl == null) {
                confirmed.add(seated);
            }
        }
        return confirmed;
    }

    /** The replaced entry goes before its list promotes again, or two entries that replace each other could both go. */
    private void afterConfirming(LockedList list, Party party) {
        String transaction = party.transaction();
        if (transaction != null) {
            Payments.confirm(batch, transaction);
        }
        LockedList other = party.replaces() == null ? null : part.find(party.replaces());
        if (other == null) {
            return;
        }
        expireOffers(other);
        Party replaced = unexpired(other, party.member());
        if (replaced != null) {
            events.replaced(other, replaced, list);
            remove(other, replaced);
        }
    }

    private void expireOffers(LockedList list) {
        List<Party> due = dueOffers.take(list);
        if (!due.isEmpty()) {
            batch.fetch(() -> due.forEach(party -> WaitlistLookups.wantRefund(batch, party)));
        }
        due.forEach(party -> expire(list, party));
    }

    /** An offer is over at its deadline, even if {@link DueOffers} has left it for later. */
    private @Nullable Party unexpired(LockedList list, String member) {
        Party party = list.roster().find(member);
        if (party != null && party.isDue(batch.now())) {
            expire(list, party);
            return null;
        }
        return party;
    }

    private void expire(LockedList list, Party party) {
        events.expired(list, party);
        remove(list, party);
    }

    private void remove(LockedList list, Party party) {
        list.remove(party);
        Party.Payment payment = party.refundable();
        if (payment != null) {
            Payments.refund(batch, payment.wallet(), payment.transaction());
        }
        unsettled.add(list);
    }
}
