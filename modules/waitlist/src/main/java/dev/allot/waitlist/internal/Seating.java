package dev.allot.waitlist.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Sql;
import dev.allot.waitlist.Entry;
import dev.allot.waitlist.Parties;
import dev.allot.waitlist.Settings;
import dev.allot.waitlist.Status;
import dev.allot.wallet.Payments;
import java.time.Duration;
import java.time.Instant;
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
    private static final String DUE_OFFERS = """
            SELECT * FROM allot_waitlist.entry WHERE list_id = ? AND expires_at BETWEEN ? AND ?
            ORDER BY expires_at, ticket""";

    private static final String NEXT_EXPIRY = """
            SELECT expires_at FROM allot_waitlist.entry WHERE list_id = ? AND expires_at > ?
            ORDER BY expires_at LIMIT 1""";

    private final Desk desk;
    private final Batch batch;
    private final Journal journal;

    /** A queue, not recursion, as a chain can be as long as the lines are. */
    private final Set<OpenList> unsettled = new LinkedHashSet<>();

    Seating(Desk desk, Batch batch, Journal journal) {
        this.desk = desk;
        this.batch = batch;
        this.journal = journal;
    }

    public Outcome<Void> leave(OpenList list, String member) {
        Party party = desk.entry(list, member);
        if (party == null) {
            return Outcome.alreadyGone();
        }
        journal.left(list, party);
        remove(list, party);
        settleAll();
        return Outcome.removed();
    }

    public Outcome<Entry> accept(OpenList list, String member) {
        Party party = desk.entry(list, member);
        if (party == null || party.isWaiting()) {
            return Outcome.refused(
                    "no-offer", "The member has no offer. One that was made has expired or been declined.");
        }
        if (party.status() == Status.CONFIRMED) {
            return Outcome.repeated(party.view(list.name(), null));
        }
        journal.accepted(list, party);
        list.change(party, party.confirmed());
        return conclude(list, party.confirmed());
    }

    public Outcome<Entry> admit(OpenList list, String member, @Nullable String reason) {
        Party party = desk.entry(list, member);
        if (party == null) {
            return Outcome.refused(Problem.notFound("entry for", member));
        }
        if (party.status() == Status.CONFIRMED) {
            return Outcome.repeated(party.view(list.name(), null));
        }
        journal.admitted(list, party, party.isWaiting() ? list.line().position(party) : null, reason);
        list.change(party, party.confirmed());
        list.tolerateExcess();
        // It may have been the head that held up the line.
        unsettled.add(list);
        return conclude(list, party.confirmed());
    }

    void arrive(OpenList list, Party party) {
        list.arrive(party);
        journal.arrived(list, party);
        if (!party.isWaiting()) {
            afterConfirming(list, party);
            settleAll();
        }
    }

    /** Applies what time alone has changed. */
    void catchUp(OpenList list) {
        expireOffers(list);
        settleAll();
    }

    void settle(OpenList list) {
        unsettled.add(list);
        settleAll();
    }

    private Outcome<Entry> conclude(OpenList list, Party confirmed) {
        afterConfirming(list, confirmed);
        settleAll();
        return Outcome.changed(confirmed.view(list.name(), null));
    }

    private void settleAll() {
        while (!unsettled.isEmpty()) {
            OpenList list = unsettled.iterator().next();
            unsettled.remove(list);
            List<Party> confirmed = promote(list);
            desk.loadReplaced(confirmed);
            confirmed.forEach(party -> afterConfirming(list, party));
        }
    }

    /** Seats everyone whom the rules seat, and returns those who need not accept first. */
    private List<Party> promote(OpenList list) {
        Settings settings = list.settings();
        Duration ttl = settings.offerTtl();
        List<Party> confirmed = new ArrayList<>();
        for (long free = list.seatsToGive(batch.now()); free > 0; free = list.seatsToGive(batch.now())) {
            Party next = list.line().first(settings.parties() == Parties.SKIP ? free : settings.capacity(), free);
            if (next == null || next.seats() > free) {
                break;
            }
            Party seated = ttl == null
                    ? next.confirmed()
                    : next.offeredUntil(batch.now().plus(ttl).truncatedTo(ChronoUnit.MICROS));
            list.change(next, seated);
            journal.promoted(list, seated);
            if (ttl == null) {
                confirmed.add(seated);
            }
        }
        return confirmed;
    }

    /** The replaced entry goes before its list promotes again, or two entries that replace each other could both go. */
    private void afterConfirming(OpenList list, Party party) {
        String transaction = party.transaction();
        if (transaction != null) {
            Payments.confirm(batch, transaction);
        }
        OpenList other = party.replaces() == null ? null : desk.find(party.replaces());
        if (other == null) {
            return;
        }
        expireOffers(other);
        Party replaced = desk.entry(other, party.member());
        if (replaced != null) {
            journal.replaced(other, replaced, list);
            remove(other, replaced);
        }
    }

    /** Does its work the first time that a batch comes to a list, and so before any entry of it has changed. */
    private void expireOffers(OpenList list) {
        Instant since = list.dueSince(batch.now());
        if (since == null) {
            return;
        }
        Sql sql = batch.sql();
        List<Party> due = sql.list(DUE_OFFERS, Party::from, list.id(), since, batch.now());
        list.expectExpiryAt(sql.first(NEXT_EXPIRY, row -> row.time("expires_at"), list.id(), batch.now())
                .orElse(null));
        due.forEach(desk::prepareRefund);
        for (Party party : due) {
            journal.expired(list, party);
            remove(list, party);
        }
    }

    private void remove(OpenList list, Party party) {
        list.remove(party);
        Party.Payment payment = party.refundable();
        if (payment != null) {
            Payments.refund(batch, payment.wallet(), payment.transaction());
        }
        unsettled.add(list);
    }
}
