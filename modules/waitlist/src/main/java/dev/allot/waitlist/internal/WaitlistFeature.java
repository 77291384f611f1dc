package dev.allot.waitlist.internal;

import dev.allot.kernel.Command;
import dev.allot.kernel.Feature;
import dev.allot.kernel.Invariant;
import dev.allot.kernel.Sql;
import dev.allot.kernel.config.Variables;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** Plugs waitlists into the kernel. */
@ApplicationScoped
public class WaitlistFeature implements Feature {
    private static final String DUE = """
            SELECT name FROM allot_waitlist.list
            WHERE next_expiry <= (SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint)
            ORDER BY next_expiry LIMIT 500""";

    @Inject
    Variables variables;

    private Duration historyRetention;

    @PostConstruct
    void configure() {
        historyRetention = variables.duration("ALLOT_HISTORY_RETENTION", Duration.ofDays(90), Duration.ofMinutes(1));
    }

    @Override
    public String name() {
        return "waitlist";
    }

    @Override
    public List<Invariant> invariants() {
        return WaitlistInvariants.ALL;
    }

    @Override
    public List<Command<?>> due(Sql sql) {
        return sql.<Command<?>>list(DUE, row -> new Tick(row.text("name")));
    }

    @Override
    public boolean cleanUp(Sql sql) {
        return History.cleanUp(sql, historyRetention);
    }
}
