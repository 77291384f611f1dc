package dev.allot.matching.internal;

import dev.allot.kernel.Invariant;
import java.util.List;

/** What must hold of the stored queues. */
final class MatchingInvariants {
    private static final String WAITING_COUNT = """
            SELECT count(*) FROM allot_matching.queues q
            WHERE q.waiting <> (SELECT count(*) FROM allot_matching.tickets t
                                WHERE t.queue_id = q.id AND t.status = 'waiting')""";

    /** Fails for a member in two matches, twice in one, or in one that the ticket knows nothing of. */
    private static final String MATCHES_AGREE_WITH_TICKETS = """
            SELECT count(*) FROM (
                SELECT FROM (
                    SELECT queue_id, id, unnest(members) COLLATE "C" AS member, 1 AS side
                    FROM allot_matching.matches WHERE status = 'active'
                    UNION ALL
                    SELECT queue_id, match_id, member, -1 FROM allot_matching.tickets WHERE status = 'matched') seats
                GROUP BY queue_id, id, member HAVING sum(side) <> 0) unpaired""";

    private static final String DEADLINES_SCHEDULED = """
            SELECT count(*)
            FROM (SELECT queue_id, least(due_at, ends_at) AS due_at FROM allot_matching.tickets WHERE status = 'waiting'
                  UNION ALL
                  SELECT queue_id, ends_at FROM allot_matching.matches WHERE status = 'active') d
            LEFT JOIN allot_matching.queues q ON q.id = d.queue_id
            WHERE q.due_micros IS NULL OR q.due_micros > extract(epoch FROM d.due_at) * 1000000""";

    /** A search finds a waiter at the front of the line, or else through the index under a form that is in use. */
    private static final String WAITERS_FINDABLE = """
            SELECT count(*)
            FROM (SELECT t.queue_id, t.place, t.member, t.form, q.first_place, q.last_place, q.forms,
                         row_number() OVER (PARTITION BY t.queue_id ORDER BY t.place) AS rank
                  FROM allot_matching.tickets t JOIN allot_matching.queues q ON q.id = t.queue_id
                  WHERE t.status = 'waiting') w
            FULL JOIN allot_matching.terms i USING (queue_id, place, member)
            WHERE w.rank IS NULL
               OR w.place NOT BETWEEN w.first_place AND w.last_place
               OR (w.form IS NULL) <> (i.place IS NULL)
               OR CASE WHEN w.form IS NULL THEN w.rank > ? ELSE w.forms::jsonb -> w.form IS NULL END""";

    static final List<Invariant> ALL = List.of(
            Invariant.counting("matching.waiting-count", WAITING_COUNT),
            Invariant.counting("matching.matches-agree-with-tickets", MATCHES_AGREE_WITH_TICKETS),
            Invariant.counting("matching.deadlines-scheduled", DEADLINES_SCHEDULED),
            new Invariant("matching.waiters-findable", sql -> sql.number(WAITERS_FINDABLE, Tickets.FRONT)),
            new Invariant("matching.no-compatible-pair-waits", MissedPairs::count));

    private MatchingInvariants() {}
}
