package dev.allot.matching.internal;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds the partners for one waiting ticket: completely for a pair, within bounds for a larger group. */
record PartnerSearch(Tickets tickets, Settings settings, Instant now) {
    /** How many of the longest waiters that fit the ticket are tried in combination. */
    static final int OLDEST = 128;

    /** The latest arrivals are tried with them, so that a crowd of unmatchable old tickets blocks nobody. */
    static final int LATEST = 64;

    /** How many of the longest waiters then get a group built around them from the whole line. */
    static final int ANCHORS = 4;

    /** The ticket and its partners in line order, or an empty list. */
    List<Entrant> groupOf(Entrant ticket) {
        List<Entrant> partners = partnersOf(ticket);
        if (partners.isEmpty()) {
            return partners;
        }
        return Stream.concat(partners.stream(), Stream.of(ticket))
                .sorted(Entrant.LONGEST_WAITER_FIRST)
                .toList();
    }

    /**
     * For when several tickets changed at once, so that this one's partners may have longer waiters to go to: the
     * group that is the first choice of all its members. It need not contain the ticket.
     */
    List<Entrant> firstChoiceNear(Entrant ticket) {
        List<Entrant> group = groupOf(ticket);
        int agreed = 0;
        while (agreed < group.size()) {
            List<Entrant> own = groupOf(group.get(agreed++));
            if (!own.isEmpty() && Arrays.compare(places(own), places(group)) < 0) {
                group = own;
                agreed = 0;
            }
        }
        return group;
    }

    private static long[] places(List<Entrant> group) {
        return group.stream().mapToLong(Entrant::place).toArray();
    }

    private List<Entrant> partnersOf(Entrant ticket) {
        if (tickets.waiting() < settings.size()) {
            return List.of();
        }
        List<Entrant> alone = List.of(ticket);
        if (settings.size() == 2) {
            return longestWaiting(alone, 1);
        }
        List<Entrant> oldest = longestWaiting(alone, OLDEST);
        if (oldest.size() < OLDEST) {
            return clique(oldest);
        }
        List<Entrant> candidates = new ArrayList<>(oldest);
        long last = oldest.get(OLDEST - 1).place();
        tickets.latest(LATEST).stream()
                .filter(other -> other.place() > last && fitsAll(other, alone))
                .forEach(candidates::add);
        List<Entrant> partners = clique(candidates);
        for (int anchor = 0; partners.isEmpty() && anchor < ANCHORS; anchor++) {
            partners = around(ticket, oldest.get(anchor));
        }
        return partners;
    }

    /** Adds the longest waiter that fits, again and again. This finds the rare role behind a crowd of common ones. */
    private List<Entrant> around(Entrant ticket, Entrant anchor) {
        List<Entrant> group = new ArrayList<>(List.of(ticket, anchor));
        while (group.size() < settings.size()) {
            if (!group.addAll(longestWaiting(group, 1))) {
                return List.of();
            }
        }
        return group.subList(1, group.size());
    }

    private List<Entrant> clique(List<Entrant> candidates) {
        return Clique.find(candidates, settings.size() - 1, (one, other) -> one.fits(other, settings, now));
    }

    private List<Entrant> longestWaiting(List<Entrant> group, int most) {
        return tickets.longestWaiting(group, other -> fitsAll(other, group), most);
    }

    private boolean fitsAll(Entrant candidate, List<Entrant> group) {
        for (Entrant member : group) {
            if (!candidate.fits(member, settings, now)) {
                return false;
            }
        }
        return !candidate.isOutdated(now);
    }
}
