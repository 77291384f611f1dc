package dev.allot.matching.internal;

import dev.allot.kernel.Row;
import dev.allot.matching.Profile;
import dev.allot.matching.Ticket;
import dev.allot.matching.TicketStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member's ticket as the rules see it. The migration explains the fields.
 *
 * @param recent the member's past matches in this queue, latest first, carried from ticket to ticket
 */
record Entrant(
        String member,
        TicketStatus status,
        long place,
        Instant since,
        Instant endsAt,
        @Nullable Instant dueAt,
        Criteria criteria,
        int stage,
        List<Encounter> recent,
        Ticket.@Nullable Partners match) {
    static final Comparator<Entrant> LONGEST_WAITER_FIRST = Comparator.comparingLong(Entrant::place);

    /** Past matches kept even if the queue avoids fewer, so that raising avoidLast takes effect at once. */
    private static final int MIN_REMEMBERED = 10;

    static Entrant of(Row row) {
        String profile = row.textOrNull("profile");
        return new Entrant(
                row.text("member"),
                TicketStatus.valueOf(row.text("status").toUpperCase(Locale.ROOT)),
                row.number("place"),
                row.time("since"),
                row.time("ends_at"),
                row.timeOrNull("due_at"),
                profile == null ? Criteria.PLAIN : Criteria.of(Profile.parse(profile)),
                (int) row.number("stage"),
                Encounter.read(row.textOrNull("recent")),
                row.textOrNull("members") == null
                        ? null
                        : new Ticket.Partners(row.text("match_id"), row.texts("members")));
    }

    /** A ticket that has yet to be {@link #renewed}. */
    static Entrant arriving(String member, long place, List<Encounter> recent, Instant now) {
        return new Entrant(member, TicketStatus.WAITING, place, now, now, now, Criteria.PLAIN, 0, recent, null);
    }

    Entrant renewed(Criteria newCriteria, Settings settings, Instant now) {
        Instant expiry = now.plus(settings.ticketTtl());
        return new Entrant(member, status, place, since, expiry, dueAt, newCriteria, 0, recent, null)
                .asOf(settings, now);
    }

    /** This waiting ticket with the wants that hold now, and its next deadline. */
    Entrant asOf(Settings settings, Instant now) {
        int current = stageAt(now);
        Instant next = endsAt;
        if (current + 1 < criteria.stages().size()) {
            Instant widening = since.plus(criteria.stages().get(current + 1).after());
            next = widening.isBefore(next) ? widening : next;
        }
        for (Encounter encounter : counted(settings)) {
            Instant lapse = encounter.avoidedUntil(settings);
            next = lapse.isAfter(now) && lapse.isBefore(next) ? lapse : next;
        }
        return new Entrant(member, status, place, since, endsAt, next, criteria, current, recent, null);
    }

    Entrant matched(Ticket.Partners partners, Instant expiry) {
        return new Entrant(member, TicketStatus.MATCHED, place, since, expiry, null, criteria, stage, recent, partners);
    }

    /** This ticket once it is dead. If it was matched, the member remembers with whom. */
    Entrant closed(TicketStatus how, Instant at, Settings settings) {
        List<Encounter> past = recent;
        if (match != null) {
            List<String> partners = match.members().stream()
                    .filter(other -> !other.equals(member))
                    .toList();
            past = Stream.concat(Stream.of(new Encounter(partners, at)), recent.stream())
                    .limit(Math.max(MIN_REMEMBERED, settings.avoidLast()))
                    .toList();
        }
        return new Entrant(member, how, place, since, at, null, criteria, stage, past, match);
    }

    boolean isWaiting() {
        return status == TicketStatus.WAITING;
    }

    boolean hasRunOut(Instant now) {
        return status.isLive() && !endsAt.isAfter(now);
    }

    /** Whether it has expired or widened, and a batch with too many deadlines has yet to come to it. */
    boolean isOutdated(Instant now) {
        return hasRunOut(now) || stage < stageAt(now);
    }

    Map<String, Want> wants() {
        return criteria.stages().get(stage).wants();
    }

    /** Whether the two may be in one match. */
    boolean fits(Entrant other, Settings settings, Instant now) {
        return !member.equals(other.member)
                && suits(other)
                && !avoids(other.member, settings, now)
                && !other.avoids(member, settings, now);
    }

    /** Whether each has what the other wants. */
    boolean suits(Entrant other) {
        return criteria.meets(other.wants()) && other.criteria.meets(wants());
    }

    Ticket view(String queue) {
        Profile profile = criteria.profile();
        return new Ticket(
                queue,
                member,
                status,
                match,
                since,
                status.isLive() ? endsAt : null,
                status.isLive() ? null : endsAt,
                profile.attributes(),
                profile.wants(),
                profile.avoid(),
                profile.widen());
    }

    private int stageAt(Instant now) {
        return criteria.stageAfter(now.isBefore(since) ? Duration.ZERO : Duration.between(since, now));
    }

    private boolean avoids(String other, Settings settings, Instant now) {
        for (Encounter encounter : counted(settings)) {
            if (encounter.partners().contains(other)
                    && encounter.avoidedUntil(settings).isAfter(now)) {
                return true;
            }
        }
        return criteria.avoid().contains(other);
    }

    private List<Encounter> counted(Settings settings) {
        return recent.size() <= settings.avoidLast() ? recent : recent.subList(0, settings.avoidLast());
    }
}
