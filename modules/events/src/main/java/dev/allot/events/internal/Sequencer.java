package dev.allot.events.internal;

import dev.allot.kernel.Database;
import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;

/**
 * Gives committed events consecutive positions. Outbox ids commit out of order, so a reader that resumed after one
 * would lose events; positions are given by one transaction at a time, and only to rows that it can already see.
 */
public final class Sequencer {
    /** Outbox rows a transaction; each holds one batch's events. */
    private static final int ROWS = 50;

    /** A reader that finds a longer backlog reads what has been numbered so far. */
    private static final int CATCH_UP_ROUNDS = 4;

    private static final String LOOK = "SELECT " + EventStore.HEAD
            + " AS head, (SELECT min(id) FROM allot_events.outbox) IS NOT NULL AS more FROM allot_events.feed";

    private static final String PLAN_ONCE =
            "SET LOCAL enable_seqscan = off; SET LOCAL plan_cache_mode = force_generic_plan; ";

    private static final String LOCK_WAITING = "SELECT 1 FROM allot_events.feed FOR NO KEY UPDATE";

    private static final String NUMBER = """
            WITH taken AS (
                DELETE FROM allot_events.outbox
                WHERE id = ANY(ARRAY(SELECT id FROM allot_events.outbox ORDER BY id LIMIT %d))
                RETURNING *
            ), start AS MATERIALIZED (
                SELECT %s AS head FROM allot_events.feed
            ), numbered AS (
                INSERT INTO allot_events.event (position, time, id, type, source, subject, data)
                SELECT (SELECT head FROM start) + row_number() OVER (ORDER BY t.id, e.n),
                    t.time, gen_random_uuid(), e.type, e.source, e.subject, e.data
                FROM taken t, unnest(t.types, t.sources, t.subjects, t.data)
                    WITH ORDINALITY AS e (type, source, subject, data, n)
                RETURNING position
            )
            SELECT coalesce((SELECT max(position) FROM numbered), head) AS head,
                (SELECT count(*) FROM taken) = %1$d AS more
            FROM start""".formatted(ROWS, EventStore.HEAD);

    /** @param more whether committed events may still be waiting for a position */
    public record Progress(long head, boolean more) {}

    private final Database database;

    public Sequencer(Database database) {
        this.database = database;
    }

    public Progress step() {
        Progress seen = database.read(sql -> progress(sql, LOOK));
        if (!seen.more()) {
            return seen;
        }
        try {
            return database.transaction(sql -> {
                // A statement of its own, so that the next one's snapshot includes the previous holder's work.
                sql.execute(PLAN_ONCE + LOCK_WAITING);
                return progress(sql, NUMBER);
            });
        } catch (SqlFailure e) {
            if (SqlFailure.stateOf(e).equals("55P03")) {
                return new Progress(seen.head(), false);
            }
            throw e;
        }
    }

    public void catchUp() {
        int round = 1;
        while (step().more() && round < CATCH_UP_ROUNDS) {
            round++;
        }
    }

    private static Progress progress(Sql sql, String query) {
        return sql.first(query, row -> new Progress(row.number("head"), row.flag("more")))
                .orElseThrow();
    }
}
