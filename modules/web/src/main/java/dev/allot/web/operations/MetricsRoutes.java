package dev.allot.web.operations;

import dev.allot.access.Role;
import dev.allot.events.FeedCursors;
import dev.allot.events.FeedTail;
import dev.allot.kernel.Metrics;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.Started;
import dev.allot.kernel.health.DatabaseHealth;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBucket;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** This node's numbers: for Prometheus at {@code /metrics}, and for the console at {@code /v1/stats}. */
@ApplicationScoped
public class MetricsRoutes implements Routes {
    @Inject
    DatabaseHealth health;

    @Inject
    Metrics metrics;

    @Inject
    FeedCursors cursors;

    @Inject
    FeedTail tail;

    /**
     * How many writes were answered within a time, those of the smaller buckets included.
     *
     * @param seconds null for the last bucket, which has them all
     */
    record Bucket(@Nullable Double seconds, long count) {}

    record Stats(
            Instant time,
            long requests,
            long writes,
            long refusals,
            long retries,
            long batches,
            long commands,
            List<Bucket> latency,
            long feedHead,
            long relayLag,
            List<String> warnings) {}

    void start(@Observes Started started) {
        Runtime runtime = Runtime.getRuntime();
        gauge("allot_feed_head", "The position of the newest event.", tail::head);
        gauge("allot_relay_lag_events", "Events that the JMS relay has yet to deliver.", () -> cursors.lag("jms"));
        gauge("allot_heap_used_bytes", "Java heap in use.", () -> runtime.totalMemory() - runtime.freeMemory());
        gauge("allot_heap_max_bytes", "The limit of the Java heap.", runtime::maxMemory);
    }

    @Override
    public void declare(RouteTable table) {
        table.get("/metrics", Role.READ)
                .unqueued()
                .handle((call, exchange) -> exchange.send(PrometheusTextFormatWriter.CONTENT_TYPE, scrape()));
        table.get("/v1/stats", Role.READ).unqueued().read(call -> stats());
    }

    private void gauge(String name, String help, LongSupplier value) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .callback(gauge -> {
                    try {
                        gauge.call((double) value.getAsLong());
                    } catch (SqlFailure e) {
                        // The other metrics matter most while the database is away.
                    }
                })
                .register(metrics.registry());
    }

    private byte[] scrape() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(out, metrics.registry().scrape());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private Stats stats() {
        Map<String, Long> totals = new HashMap<>();
        List<Bucket> latency = new ArrayList<>();
        long writes = 0;
        for (MetricSnapshot metric : metrics.registry().scrape()) {
            String name = metric.getMetadata().getName();
            if (metric instanceof CounterSnapshot counter) {
                counter.getDataPoints().forEach(point -> totals.merge(name, (long) point.getValue(), Long::sum));
            } else if (metric instanceof HistogramSnapshot times && name.equals("allot_write_duration_seconds")) {
                for (ClassicHistogramBucket bucket :
                        times.getDataPoints().get(0).getClassicBuckets()) {
                    writes += bucket.getCount();
                    latency.add(new Bucket(
                            Double.isInfinite(bucket.getUpperBound()) ? null : bucket.getUpperBound(), writes));
                }
            }
        }
        return new Stats(
                Instant.now(),
                totals.getOrDefault("allot_http_requests", 0L),
                writes,
                totals.getOrDefault("allot_refusals", 0L),
                totals.getOrDefault("allot_retries", 0L),
                totals.getOrDefault("allot_batches", 0L),
                totals.getOrDefault("allot_commands", 0L),
                latency,
                Math.max(0, tail.head()),
                cursors.lag("jms"),
                health.warnings());
    }
}
