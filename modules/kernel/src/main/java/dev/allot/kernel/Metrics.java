package dev.allot.kernel;

import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.enterprise.context.ApplicationScoped;

/** Holds this node's metrics. Modules register their own. */
@ApplicationScoped
public class Metrics {
    private final PrometheusRegistry registry = new PrometheusRegistry();

    public PrometheusRegistry registry() {
        return registry;
    }
}
