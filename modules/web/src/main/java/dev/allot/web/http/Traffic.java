package dev.allot.web.http;

import dev.allot.kernel.Metrics;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Counts this node's requests, and lets it finish its writes before it stops. */
@ApplicationScoped
public class Traffic {
    private static final double[] SECONDS = {.001, .002, .003, .005, .01, .02, .03, .05, .1, .25, .5, 1, 2.5, 5, 10};

    private final Counter requests = Counter.builder()
            .name("allot_http_requests_total")
            .help("Answered requests.")
            .labelNames("status")
            .withoutExemplars()
            .build();
    private final Counter refusals = Counter.builder()
            .name("allot_refusals_total")
            .help("Requests that were answered with a problem.")
            .labelNames("code")
            .withoutExemplars()
            .build();
    private final Histogram writeSeconds = Histogram.builder()
            .name("allot_write_duration_seconds")
            .help("Time from a write's arrival to its answer.")
            .classicOnly()
            .classicUpperBounds(SECONDS)
            .withoutExemplars()
            .build();

    private final AtomicInteger openWrites = new AtomicInteger();
    private final ListenerGate gate = new ListenerGate();
    private volatile boolean draining;

    @Inject
    Metrics metrics;

    @PostConstruct
    void register() {
        // An alert on a counter's rise misses the first one unless it starts at zero.
        List.of("busy", "unavailable", "outcome-unknown", "internal-error").forEach(refusals::initLabelValues);
        metrics.registry().register(requests);
        metrics.registry().register(refusals);
        metrics.registry().register(writeSeconds);
    }

    public void deployed() {
        gate.deployed();
    }

    public void began(boolean write) {
        gate.reached();
        if (write) {
            openWrites.incrementAndGet();
        }
    }

    public void count(boolean write, int status, @Nullable String code, long nanos) {
        requests.labelValues(Integer.toString(status)).inc();
        if (code != null) {
            refusals.labelValues(code).inc();
        }
        if (write) {
            writeSeconds.observe(nanos / 1e9);
        }
    }

    public void ended(boolean write) {
        if (write) {
            openWrites.decrementAndGet();
        }
    }

    /** From now on this node is not ready, and refuses new writes. */
    public void drain() {
        draining = true;
    }

    /** From now on no request reaches the application, which is about to be undeployed. */
    public void shutOut() {
        gate.close();
    }

    public boolean isDraining() {
        return draining;
    }

    public int openWrites() {
        return openWrites.get();
    }
}
