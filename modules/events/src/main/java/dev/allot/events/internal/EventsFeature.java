package dev.allot.events.internal;

import dev.allot.kernel.Feature;
import dev.allot.kernel.Invariant;
import dev.allot.kernel.Sql;
import dev.allot.kernel.config.Variables;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** The feed's invariants and retention. */
@ApplicationScoped
public class EventsFeature implements Feature {
    private static final int CLEAN_UP_ROWS = 2000;

    private static final String GAPS = """
            SELECT abs(coalesce(max(e.position), f.pruned) - f.pruned - count(e.position))
            FROM allot_events.feed f LEFT JOIN allot_events.event e ON true GROUP BY f.pruned""";

    private static final String CURSORS_OUTSIDE =
            "SELECT count(*) FROM allot_events.cursor, allot_events.feed WHERE position NOT BETWEEN pruned AND "
                    + EventStore.HEAD;

    /** The end of the oldest run of events that are past retention and that every cursor has passed. */
    private static final String PRUNABLE_UNTIL = """
            SELECT coalesce(least(min(position) FILTER (WHERE time >= now() - ?::interval) - 1, max(position)), 0)
            FROM (SELECT position, time FROM allot_events.event
                  WHERE position > (SELECT pruned FROM allot_events.feed)
                      AND position <= (SELECT min(position) FROM allot_events.cursor)
                  ORDER BY position LIMIT ?) oldest""";

    private static final String PRUNE = """
            WITH old AS MATERIALIZED (
                SELECT pruned FROM allot_events.feed WHERE pruned < ? FOR NO KEY UPDATE SKIP LOCKED
            ), moved AS (
                UPDATE allot_events.feed SET pruned = ? WHERE EXISTS (SELECT FROM old)
            )
            DELETE FROM allot_events.event WHERE position > (SELECT pruned FROM old) AND position <= ?""";

    @Inject
    Variables variables;

    private Duration retention;

    @PostConstruct
    void configure() {
        retention = variables.duration("ALLOT_EVENT_RETENTION", Duration.ofDays(30), Duration.ofSeconds(1));
    }

    @Override
    public String name() {
        return "events";
    }

    @Override
    public List<Invariant> invariants() {
        return List.of(
                Invariant.counting("events.positions-are-consecutive", GAPS),
                Invariant.counting("events.cursors-are-inside-the-feed", CURSORS_OUTSIDE));
    }

    @Override
    public boolean cleanUp(Sql sql) {
        long until = sql.number(PRUNABLE_UNTIL, retention.toString(), CLEAN_UP_ROWS);
        return sql.update(PRUNE, until, until, until) == CLEAN_UP_ROWS;
    }
}
