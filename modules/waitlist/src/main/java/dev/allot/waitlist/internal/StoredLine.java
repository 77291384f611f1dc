package dev.allot.waitlist.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Sql;
import java.util.List;

/**
 * Reads a line as it was when its list was locked. In the stored arrangement every query follows an index. In a batch
 * that changes the arrangement, the database sorts the line afresh, and still hands over only what is asked for.
 */
final class StoredLine {
    private static final String NEXT = """
            SELECT * FROM allot_waitlist.entry
            WHERE list_id = ? AND status = 'waiting' AND seats <= ? AND place >= ? AND place > ?
            ORDER BY place LIMIT ?""";

    /** Merges the lines of each party size that fits, so that no number of larger parties slows it. */
    private static final String NEXT_BY_SIZE = """
            WITH RECURSIVE size (seats) AS (
                SELECT 0::bigint
                UNION ALL
                SELECT (SELECT e.seats FROM allot_waitlist.entry e
                        WHERE e.list_id = ? AND e.skippable AND e.seats > size.seats AND e.seats <= ?
                        ORDER BY e.seats LIMIT 1)
                FROM size WHERE size.seats IS NOT NULL)
            SELECT next.* FROM size CROSS JOIN LATERAL (
                SELECT * FROM allot_waitlist.entry e
                WHERE e.list_id = ? AND e.skippable AND e.seats = size.seats AND e.place >= ? AND e.place > ?
                ORDER BY e.place LIMIT ?) AS next
            ORDER BY next.place LIMIT ?""";

    private static final String NEXT_REARRANGED = """
            SELECT * FROM (
                SELECT *, allot_waitlist.place(?, ?, ?, member, priority, ticket) AS new_place
                FROM allot_waitlist.entry WHERE list_id = ? AND status = 'waiting' AND seats <= ? OFFSET 0) AS line
            WHERE new_place > ? ORDER BY new_place LIMIT ?""";

    private static final String SEATS_OF_FIRST = """
            SELECT coalesce(sum(seats), 0) FROM (
                SELECT seats FROM allot_waitlist.entry WHERE list_id = ? AND status = 'waiting' AND place >= ?
                ORDER BY place LIMIT ?) AS first""";

    private static final String AHEAD_REARRANGED = """
            SELECT count(*) FROM allot_waitlist.entry
            WHERE allot_waitlist.place(?, ?, ?, member, priority, ticket) < ? AND list_id = ? AND status = 'waiting'""";

    private final Batch batch;
    private final Sql sql;
    private final ListState list;

    StoredLine(Batch batch, ListState list) {
        this.batch = batch;
        this.sql = batch.sql();
        this.list = list;
    }

    long size() {
        return list.waiting();
    }

    boolean isArranged(Arrangement by) {
        return by.equals(list.arrangement());
    }

    /** The first few parties in the stored arrangement, whatever their size. */
    List<Party> front() {
        return batch.get(WaitlistLookups.FRONT, list.front());
    }

    /** In the stored arrangement. */
    long seatsOfFirst(long parties) {
        return sql.number(SEATS_OF_FIRST, list.id(), list.head().bytes(), parties);
    }

    /** The first parties after a place that need no more than so many seats. */
    List<Party> next(Arrangement by, Place after, long mostSeats, long limit) {
        long id = list.id();
        if (!isArranged(by)) {
            return sql.list(
                    NEXT_REARRANGED,
                    Party::from,
                    by.byPriority(),
                    by.seed(),
                    by.drawStep(),
                    id,
                    mostSeats,
                    after.bytes(),
                    limit);
        }
        byte[] head = list.head().bytes();
        if (by.skips()) {
            return sql.list(NEXT_BY_SIZE, Party::from, id, mostSeats, id, head, after.bytes(), limit, limit);
        }
        return sql.list(NEXT, Party::from, id, mostSeats, head, after.bytes(), limit);
    }

    long ahead(Arrangement by, Place place) {
        if (!isArranged(by)) {
            return sql.number(AHEAD_REARRANGED, by.byPriority(), by.seed(), by.drawStep(), place.bytes(), list.id());
        }
        return batch.get(WaitlistLookups.AHEAD, list.spot(place)).get(0);
    }

    /** Newcomers of one priority all have the same stored entries ahead of them. */
    long aheadOfNewcomer(Arrangement by, long priority) {
        return ahead(by, by.placeAfter(list.steps(), priority));
    }
}
