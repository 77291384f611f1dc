package dev.allot.events.internal;

import dev.allot.kernel.Database;
import dev.allot.kernel.Row;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.store.Reads;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives committed events consecutive positions. Outbox ids commit out of order, so a reader that resumed after one
 * would lose events; positions are given by one transaction at a time, and only to rows that it can already see.
 */
public final class Sequencer {
    /** Outbox rows a transaction; each holds one batch's events. */
    private static final int ROWS = 50;

    /** A caller that finds a longer backlog goes on with what has been numbered so far. */
    private static final int CATCH_UP_ROUNDS = 4;

    private static final String LOOK = "SELECT " + EventStore.HEAD
            + " AS head, (SELECT min(id) FROM allot_events.outbox) IS NOT NULL AS more FROM allot_events.feed";

    private static final String PLAN_ONCE =
            "SELECT set_config('enable_seqscan', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)";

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

    /** Numbers some events, after a look that spares an idle feed the lock. */
    public Progress step() {
        Progress seen = look();
        return seen.more() ? number() : seen;
    }

    /** For when there is reason to expect events. */
    public Progress number() {
        try {
            return database.transaction(sql -> {
                List<Progress> progress = new ArrayList<>();
                Reads reads = new Reads();
                reads.add(PLAN_ONCE, row -> {});
                // A statement of its own, so that the next one's snapshot includes the previous holder's work.
                reads.add(LOCK_WAITING, row -> {});
                reads.add(NUMBER, row -> progress.add(progress(row)));
                reads.send(sql);
                return progress.get(0);
            });
        } catch (SqlFailure e) {
            if (SqlFailure.stateOf(e).equals("55P03")) {
                return new Progress(look().head(), false);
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

    private Progress look() {
        return database.read(sql -> sql.first(LOOK, Sequencer::progress)).orElseThrow();
    }

    private static Progress progress(Row row) {
        return new Progress(row.number("head"), row.flag("more"));
    }
}
