package dev.allot.matching.internal;

import dev.allot.kernel.Batch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One queue's tickets during a batch: the few that have been read, overlaid with the batch's changes.
 *
 * <p>A search looks at the front of the line first, and asks the index only about what lies behind it. A ticket that
 * waits in a short line is at the front for good, so short lines never write the index.
 */
final class Tickets {
    /** How many tickets the front has. Stored tickets rely on it, so it may grow but never shrink. */
    static final int FRONT = 32;

    /** A search that has to go on reads four times as many tickets each time, up to this. */
    private static final int MAX_PAGE = 1024;

    /** The place up to which everything is known once nothing is left to read. */
    static final long END = Long.MAX_VALUE;

    private final Batch batch;
    private final StoredTickets store;
    private final long queueId;
    private final Forms forms;
    private final long storedWaiting;
    private final long storedFirstPlace;
    private final Map<String, Optional<StoredTicket>> stored = new HashMap<>();
    private final Map<String, Entrant> changed = new LinkedHashMap<>();
    private final TreeMap<Long, Entrant> inLine = new TreeMap<>();

    /** For each query, the place up to which its hits have been read. */
    private final Map<String, Long> searchedTo = new HashMap<>();

    private long frontEnd;
    private long tailStart = END;
    private long waiting;
    private long lastPlace;

    Tickets(Batch batch, StoredTickets store, long queueId, @Nullable QueueRow row) {
        this.batch = batch;
        this.store = store;
        this.queueId = queueId;
        forms = new Forms(row == null ? Forms.NONE : row.forms);
        storedWaiting = row == null ? 0 : row.waiting;
        storedFirstPlace = row == null ? 1 : row.firstPlace;
        lastPlace = row == null ? 0 : row.lastPlace;
        waiting = storedWaiting;
        frontEnd = storedWaiting == 0 ? END : 0;
    }

    static MatchingLookups.Front front(long queueId, long firstPlace, long waiting) {
        return new MatchingLookups.Front(queueId, firstPlace, (int) Math.min(FRONT, waiting));
    }

    @Nullable
    Entrant ticket(String member) {
        Entrant ticket = changed.get(member);
        if (ticket != null) {
            return ticket;
        }
        if (!stored.containsKey(member)) {
            List<StoredTicket> rows =
                    MatchingLookups.whole(batch.get(MatchingLookups.TICKET, new MatchingLookups.Key(queueId, member)));
            know(List.of(member), rows != null ? rows : store.tickets(queueId, List.of(member)));
        }
        return stored(member).map(StoredTicket::ticket).orElse(null);
    }

    void put(Entrant ticket) {
        Entrant before = ticket(ticket.member());
        if (before != null && before.isWaiting()) {
            inLine.remove(before.place());
            waiting--;
        }
        if (ticket.isWaiting()) {
            inLine.put(ticket.place(), ticket);
            waiting++;
        }
        changed.put(ticket.member(), ticket);
    }

    long nextPlace() {
        return ++lastPlace;
    }

    /** The longest waiters that pass a test, which must imply that they fit all of the group. */
    List<Entrant> longestWaiting(List<Entrant> group, Predicate<Entrant> test, int most) {
        if (lacksFront()) {
            readFront();
        }
        List<Entrant> found = new ArrayList<>();
        collect(0, frontEnd, test, most, found);
        if (found.size() == most || frontEnd == END) {
            return found;
        }
        String query = new Terms(queueId).query(group, forms.inUse());
        long from = frontEnd;
        for (int page = Math.max(FRONT, most); found.size() < most && from < END; page = Math.min(MAX_PAGE, page * 4)) {
            long to = query == null ? END : search(query, from, page);
            collect(from, to, test, most, found);
            from = to;
        }
        return found;
    }

    /** Those of the latest arrivals that still wait. */
    Collection<Entrant> latest(int arrivals) {
        long after = lastPlace - arrivals;
        if (after < tailStart) {
            read(after, arrivals);
            tailStart = after;
        }
        return inLine.tailMap(after, false).values();
    }

    /** Reads stored waiters after a place, and returns the place up to which all are now known. */
    long read(long after, int most) {
        return know(store.inLine(queueId, Math.max(after, storedFirstPlace - 1), most), most);
    }

    List<Entrant> between(long after, long upTo) {
        return List.copyOf(inLine.subMap(after, false, upTo, true).values());
    }

    /** Reads the tickets of members whom no command named, with one statement. */
    void fetch(Collection<String> members) {
        List<String> unknown =
                members.stream().filter(member -> !stored.containsKey(member)).toList();
        if (!unknown.isEmpty()) {
            know(unknown, store.tickets(queueId, unknown));
        }
    }

    /** Takes what was read for these members; the others among them have no ticket. */
    private void know(Collection<String> members, List<StoredTicket> rows) {
        rows.forEach(this::know);
        members.forEach(member -> stored.putIfAbsent(member, Optional.empty()));
    }

    void know(StoredTicket row) {
        Entrant ticket = row.ticket();
        if (stored.putIfAbsent(ticket.member(), Optional.of(row)) == null && ticket.isWaiting()) {
            inLine.put(ticket.place(), ticket);
        }
    }

    /** A place before which nobody waits. */
    long firstPlace() {
        if (lacksFront()) {
            return waiting == 0 ? lastPlace + 1 : storedFirstPlace;
        }
        long firstUnknown = Math.min(frontEnd, lastPlace) + 1;
        return inLine.isEmpty() ? firstUnknown : Math.min(inLine.firstKey(), firstUnknown);
    }

    long lastPlace() {
        return lastPlace;
    }

    long waiting() {
        return waiting;
    }

    Forms forms() {
        return forms;
    }

    Collection<Entrant> changed() {
        return changed.values();
    }

    Optional<StoredTicket> stored(String member) {
        return stored.getOrDefault(member, Optional.empty());
    }

    private boolean lacksFront() {
        return frontEnd == 0;
    }

    private void readFront() {
        MatchingLookups.Front front = front(queueId, storedFirstPlace, storedWaiting);
        List<StoredTicket> rows = MatchingLookups.whole(batch.get(MatchingLookups.FRONT, front));
        long last = know(rows != null ? rows : store.inLine(queueId, storedFirstPlace - 1, front.size()), FRONT);
        frontEnd = storedWaiting <= FRONT ? END : last;
    }

    private long search(String query, long after, int page) {
        long to = searchedTo.getOrDefault(query, 0L);
        if (to <= after) {
            to = know(store.search(queueId, query, after, page), page);
            searchedTo.put(query, to);
        }
        return to;
    }

    private long know(List<StoredTicket> page, int asked) {
        page.forEach(this::know);
        return page.size() < asked ? END : page.get(page.size() - 1).ticket().place();
    }

    private void collect(long after, long upTo, Predicate<Entrant> test, int most, List<Entrant> found) {
        for (Entrant ticket : inLine.subMap(after, false, upTo, true).values()) {
            if (found.size() == most) {
                return;
            }
            if (test.test(ticket)) {
                found.add(ticket);
            }
        }
    }
}
