package dev.allot.kernel.internal.upkeep;

import dev.allot.kernel.Feature;
import dev.allot.kernel.Sql;
import dev.allot.kernel.config.Variables;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** The kernel's own tables: answers under idempotency keys, and the audit log. */
@ApplicationScoped
public class KernelFeature implements Feature {
    private static final int CLEAN_UP_ROWS = 1000;

    private static final String DELETE_ANSWERS = """
            DELETE FROM allot_kernel.answer WHERE id = ANY(ARRAY(
                SELECT id FROM allot_kernel.answer WHERE time < now() - ?::interval
                ORDER BY time LIMIT ? FOR UPDATE SKIP LOCKED))""";

    private static final String DELETE_AUDIT = """
            DELETE FROM allot_kernel.audit WHERE id = ANY(ARRAY(
                SELECT id FROM allot_kernel.audit WHERE time < now() - ?::interval
                ORDER BY time LIMIT ? FOR UPDATE SKIP LOCKED))""";

    @Inject
    Variables variables;

    private Duration answerRetention;
    private Duration auditRetention;

    @PostConstruct
    void configure() {
        answerRetention = variables.duration("ALLOT_IDEMPOTENCY_RETENTION", Duration.ofDays(1), Duration.ofDays(1));
        auditRetention = variables.duration("ALLOT_AUDIT_RETENTION", Duration.ofDays(400), Duration.ofDays(1));
    }

    @Override
    public String name() {
        return "kernel";
    }

    @Override
    public boolean cleanUp(Sql sql) {
        long answers = sql.update(DELETE_ANSWERS, answerRetention.toString(), CLEAN_UP_ROWS);
        long audits = sql.update(DELETE_AUDIT, auditRetention.toString(), CLEAN_UP_ROWS);
        return Math.max(answers, audits) == CLEAN_UP_ROWS;
    }
}
