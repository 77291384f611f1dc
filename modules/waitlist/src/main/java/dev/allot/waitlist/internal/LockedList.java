package dev.allot.waitlist.internal;

import dev.allot.events.Event;
import dev.allot.kernel.Batch;
import dev.allot.waitlist.Order;
import dev.allot.waitlist.Settings;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A locked list in a batch. It keeps its counters in step with its entries; the rules are elsewhere. */
public final class LockedList {
    /** How the line differed from the stored one at the moment of a draw. */
    record Entrants(List<String> gone, List<String> come) {}

    private final ListState stored;
    private final String source;
    private final Roster roster;
    private final Line line;
    private Settings settings;
    private @Nullable Lottery lottery;
    private @Nullable Entrants entrants;
    private @Nullable Instant nextExpiry;
    private long taken;
    private long excess;
    private long steps;

    LockedList(Batch batch, ListState stored) {
        this.stored = stored;
        source = Event.source("waitlists", stored.name());
        roster = new Roster(batch, stored.id());
        line = new Line(new StoredLine(batch, stored), stored.arrangement());
        settings = stored.settings();
        lottery = stored.lottery();
        nextExpiry = stored.nextExpiry();
        taken = stored.taken();
        excess = stored.excess();
        steps = stored.steps();
    }

    long id() {
        return stored.id();
    }

    String name() {
        return stored.name();
    }

    String source() {
        return source;
    }

    Settings settings() {
        return settings;
    }

    @Nullable
    Lottery lottery() {
        return lottery;
    }

    @Nullable
    Entrants entrants() {
        return entrants;
    }

    Roster roster() {
        return roster;
    }

    Line line() {
        return line;
    }

    long taken() {
        return taken;
    }

    ListState stored() {
        return stored;
    }

    ListState state() {
        return new ListState(id(), name(), settings, lottery, taken, excess, line.size(), steps, head(), nextExpiry);
    }

    boolean isDrawn() {
        return lottery != null && lottery.isDrawn();
    }

    boolean isRearranged() {
        return !line.arrangement().equals(stored.arrangement());
    }

    long seatsToGive(Instant now) {
        return Rules.seatsToGive(settings, isDrawn(), taken, now);
    }

    long nextStep() {
        return ++steps;
    }

    /** The ticket of the next party to arrive. It is used up only by {@link #arrive}. */
    long nextTicket() {
        return steps + 1;
    }

    void configure(Settings next) {
        settings = next;
        if (lottery == null && next.order() == Order.LOTTERY) {
            lottery = Lottery.fresh();
        }
        line.rearrange(Arrangement.of(settings, lottery));
        tolerateExcess();
    }

    Lottery draw(Instant now) {
        Lottery drawn = new Lottery(Objects.requireNonNull(lottery).seed(), now, nextStep(), line.size());
        lottery = drawn;
        entrants =
                new Entrants(members(line.gone().values()), members(line.come().values()));
        line.rearrange(Arrangement.of(settings, drawn));
        return drawn;
    }

    /** Lets the seats that are taken stay taken. Only an operator's act may call this. */
    void tolerateExcess() {
        excess = Math.max(0, taken - settings.capacity());
    }

    void arrive(Party party) {
        steps = party.ticket();
        enter(party);
    }

    void change(Party before, Party after) {
        withdraw(before);
        enter(after);
        if (after.expiresAt() != null
                && (nextExpiry == null || after.expiresAt().isBefore(nextExpiry))) {
            nextExpiry = after.expiresAt();
        }
    }

    void remove(Party party) {
        withdraw(party);
        roster.remove(party.member());
        excess = Math.min(excess, Math.max(0, taken - settings.capacity()));
    }

    /** The time before which no offer expires, if it has come. */
    @Nullable
    Instant dueSince(Instant now) {
        return nextExpiry == null || nextExpiry.isAfter(now) ? null : nextExpiry;
    }

    void expectExpiryAt(@Nullable Instant time) {
        nextExpiry = time;
    }

    private void enter(Party party) {
        roster.put(party);
        if (party.isWaiting()) {
            line.add(party);
        } else {
            taken += party.seats();
        }
    }

    private void withdraw(Party party) {
        // A party that came from a scan has not been looked up.
        roster.remember(party);
        if (party.isWaiting()) {
            line.remove(party);
        } else {
            taken -= party.seats();
        }
    }

    private Place head() {
        if (isRearranged()) {
            return Place.START;
        }
        if (line.come().isEmpty()) {
            return stored.head();
        }
        Place newcomer = line.come().firstKey();
        return line.size() == line.come().size() || newcomer.compareTo(stored.head()) < 0 ? newcomer : stored.head();
    }

    private static List<String> members(Collection<Party> parties) {
        return parties.stream().map(Party::member).toList();
    }
}
