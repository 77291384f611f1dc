package dev.allot.waitlist.internal;

import dev.allot.kernel.Invariant;
import java.util.List;

/** What must hold of the rows after every commit. */
final class WaitlistInvariants {
    private static final String NOT_OVERBOOKED = """
            SELECT count(*) FROM allot_waitlist.list l
            JOIN (SELECT list_id, sum(seats) AS seats FROM allot_waitlist.entry
                  WHERE status <> 'waiting' GROUP BY list_id) AS e ON e.list_id = l.id
            WHERE e.seats > l.capacity + l.excess""";

    private static final String COUNTERS_MATCH = """
            SELECT count(*) FROM allot_waitlist.list l
            FULL JOIN (SELECT list_id, sum(seats) FILTER (WHERE status IN ('confirmed', 'offered')) AS taken,
                              count(*) FILTER (WHERE status = 'waiting') AS waiting, max(ticket) AS ticket
                       FROM allot_waitlist.entry GROUP BY list_id) AS e ON e.list_id = l.id
            WHERE l.id IS NULL OR l.taken <> coalesce(e.taken, 0) OR l.waiting <> coalesce(e.waiting, 0)
               OR l.steps < e.ticket""";

    private static final String NO_IDLE_SEAT = """
            SELECT count(*) FROM allot_waitlist.list l
            CROSS JOIN LATERAL (
                SELECT seats FROM allot_waitlist.entry
                WHERE list_id = l.id AND status = 'waiting'
                  AND seats <= CASE l.parties WHEN 'skip' THEN l.capacity - l.taken ELSE l.capacity END
                ORDER BY place LIMIT 1) AS next
            WHERE l.taken < l.capacity AND next.seats <= l.capacity - l.taken AND NOT l.paused
              AND (l.line_order <> 'lottery' OR l.drawn_at IS NOT NULL)
              AND (l.closes_at IS NULL
                   OR l.closes_at > greatest(l.changed_at, extract(epoch FROM clock_timestamp()) * 1000000))""";

    private static final String LINE_IN_ORDER = """
            SELECT count(*) FROM allot_waitlist.entry e JOIN allot_waitlist.list l ON l.id = e.list_id
            WHERE e.place IS DISTINCT FROM allot_waitlist.place(
                      l.line_order = 'priority', l.seed, CASE l.line_order WHEN 'lottery' THEN l.draw_step ELSE 0 END,
                      e.member, e.priority, e.ticket)
               OR e.skippable <> (e.status = 'waiting' AND l.parties = 'skip')
               OR (e.status = 'waiting' AND e.place < l.head)""";

    /** Merged in line order, entries count up and each block counts them down again, to zero. */
    private static final String POSITIONS_ADD_UP = """
            SELECT count(*) FROM (
                SELECT is_block, sum(change) OVER (PARTITION BY list_id ORDER BY place, is_block) AS uncounted
                FROM (SELECT list_id, place, false AS is_block, 1 AS change
                      FROM allot_waitlist.entry WHERE status = 'waiting'
                      UNION ALL
                      SELECT list_id, last_place, true, -entries FROM allot_waitlist.block) AS line
            ) AS counted WHERE is_block AND uncounted <> 0""";

    private static final String OFFERS_WILL_EXPIRE = """
            SELECT count(*) FROM allot_waitlist.entry e JOIN allot_waitlist.list l ON l.id = e.list_id
            WHERE e.status = 'offered'
              AND (l.next_expiry IS NULL OR l.next_expiry > extract(epoch FROM e.expires_at) * 1000000)""";

    private static final String DRAW_FOLLOWS_SEED = """
            SELECT count(*) FROM (
                SELECT e.position, l.entrants, count(*) OVER (PARTITION BY l.id) AS recorded,
                       row_number() OVER (PARTITION BY l.id ORDER BY allot_waitlist.lot(l.seed, e.member)) AS drawn
                FROM allot_waitlist.entrant e JOIN allot_waitlist.list l ON l.id = e.list_id
            ) AS redrawn WHERE position <> drawn OR recorded <> entrants""";

    static final List<Invariant> ALL = List.of(
            Invariant.counting("waitlist.not-overbooked", NOT_OVERBOOKED),
            Invariant.counting("waitlist.counters-match-entries", COUNTERS_MATCH),
            Invariant.counting("waitlist.no-idle-seat", NO_IDLE_SEAT),
            Invariant.counting("waitlist.line-in-order", LINE_IN_ORDER),
            Invariant.counting("waitlist.positions-add-up", POSITIONS_ADD_UP),
            Invariant.counting("waitlist.offers-will-expire", OFFERS_WILL_EXPIRE),
            Invariant.counting("waitlist.draw-follows-seed", DRAW_FOLLOWS_SEED));

    private WaitlistInvariants() {}
}
