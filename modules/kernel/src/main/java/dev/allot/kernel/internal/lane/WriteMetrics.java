package dev.allot.kernel.internal.lane;

import dev.allot.kernel.Metrics;
import dev.allot.kernel.Started;
import io.prometheus.metrics.core.metrics.Counter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;

/** What the write path counts. */
@ApplicationScoped
public class WriteMetrics {
    private final Counter batches = counter("allot_batches_total", "Committed transactions of the write path.");
    private final Counter commands = counter("allot_commands_total", "Commands in those transactions.");
    private final Counter retries =
            counter("allot_retries_total", "Transactions retried after a deadlock or a conflict.", "sqlstate");
    private final Counter restarts =
            counter("allot_batch_restarts_total", "Batches that were rolled back and run in another way.", "cause");

    @Inject
    Metrics metrics;

    void register(@Observes Started started) {
        List.of("40P01", "40001").forEach(retries::initLabelValues);
        List.of("late-lock", "simultaneous-insert", "failed-command", "lock-timeout", "too-heavy")
                .forEach(restarts::initLabelValues);
        List.of(batches, commands, retries, restarts).forEach(metrics.registry()::register);
    }

    public void committed(int batchSize) {
        batches.inc();
        commands.inc(batchSize);
    }

    public void retried(String state) {
        retries.labelValues(state).inc();
    }

    public void restarted(String cause) {
        restarts.labelValues(cause).inc();
    }

    private static Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name(name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .build();
    }
}
