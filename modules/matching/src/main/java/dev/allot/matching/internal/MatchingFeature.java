package dev.allot.matching.internal;

import dev.allot.kernel.Command;
import dev.allot.kernel.Feature;
import dev.allot.kernel.Invariant;
import dev.allot.kernel.Micros;
import dev.allot.kernel.Sql;
import dev.allot.kernel.config.Variables;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** Plugs matching into the kernel: its sweep, its retention and its invariants. */
@ApplicationScoped
public class MatchingFeature implements Feature {
    private static final int MAX_QUEUES_A_SWEEP = 500;
    private static final int MAX_ROWS_A_CLEAN_UP = 1000;

    private static final String DUE = """
            SELECT name FROM allot_matching.queues
            WHERE due_micros <= (extract(epoch FROM statement_timestamp()) * 1000000)::bigint
            ORDER BY due_micros LIMIT ?""";

    /** A dead ticket holds its member's past matches, so it stays for as long as they are avoided. */
    private static final String DELETE_TICKETS_SKIP_LOCKED = """
            DELETE FROM allot_matching.tickets WHERE ctid = ANY (ARRAY(
                SELECT t.ctid FROM allot_matching.queues q,
                    LATERAL (SELECT ctid FROM allot_matching.tickets
                             WHERE queue_id = q.id AND status IN ('ended', 'expired') AND ends_at <
                                 statement_timestamp() - greatest(?, q.avoid_for_micros) * interval '1 microsecond'
                             ORDER BY ends_at FOR UPDATE SKIP LOCKED) t
                LIMIT ?))""";

    private static final String DELETE_MATCHES_SKIP_LOCKED = """
            DELETE FROM allot_matching.matches WHERE ctid = ANY (ARRAY(
                SELECT m.ctid FROM allot_matching.queues q, unnest(ARRAY['ended', 'expired']) AS dead (status),
                    LATERAL (SELECT ctid FROM allot_matching.matches
                             WHERE queue_id = q.id AND status = dead.status
                               AND ends_at < statement_timestamp() - ? * interval '1 microsecond'
                             ORDER BY ends_at FOR UPDATE SKIP LOCKED) m
                LIMIT ?))""";

    @Inject
    Variables variables;

    private long retentionMicros;

    @PostConstruct
    void configure() {
        retentionMicros =
                Micros.of(variables.duration("ALLOT_TICKET_RETENTION", Duration.ofDays(7), Duration.ofSeconds(1)));
    }

    @Override
    public String name() {
        return "matching";
    }

    @Override
    public List<Invariant> invariants() {
        return MatchingInvariants.ALL;
    }

    @Override
    public List<Command<?>> due(Sql sql) {
        return sql.<Command<?>>list(DUE, row -> new Tick(row.text("name")), MAX_QUEUES_A_SWEEP);
    }

    @Override
    public boolean cleanUp(Sql sql) {
        long tickets = sql.update(DELETE_TICKETS_SKIP_LOCKED, retentionMicros, MAX_ROWS_A_CLEAN_UP);
        long matches = sql.update(DELETE_MATCHES_SKIP_LOCKED, retentionMicros, MAX_ROWS_A_CLEAN_UP);
        return Math.max(tickets, matches) == MAX_ROWS_A_CLEAN_UP;
    }
}
