package dev.allot.web.operations;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.allot.kernel.Answer;
import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.health.DatabaseHealth;
import dev.allot.web.http.Exchange;
import dev.allot.web.http.Traffic;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a load balancer and the launcher ask of a node. The broker is no part of it: writes go on without one. */
@ApplicationScoped
public class HealthRoutes implements Routes {
    private static final Duration DRAIN_LIMIT = Duration.ofSeconds(15);
    private static final int DRAIN_POLL_MILLIS = 10;

    /** For reads, long polls and refusals that were already past the listener. */
    private static final int STRAGGLER_MILLIS = 300;

    @Inject
    Launcher launcher;

    @Inject
    WarmUpRoutes warmUp;

    @Inject
    DatabaseHealth database;

    @Inject
    Traffic traffic;

    record Probe(
            String name,
            String status,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String detail) {}

    record Health(String status, List<Probe> checks) {}

    private boolean drainable;

    @PostConstruct
    void configure() {
        drainable = launcher.exists();
    }

    @Override
    public void declare(RouteTable table) {
        table.open("GET", "/health/live").read(call -> new Health("UP", List.of()));
        table.open("GET", "/health/ready").handle((call, exchange) -> ready(exchange));
        table.open("GET", "/health").handle((call, exchange) -> ready(exchange));
        if (drainable) {
            table.open("POST", "/drain").handle((call, exchange) -> drain(exchange));
        }
    }

    private void ready(Exchange exchange) {
        boolean accepting = !traffic.isDraining() && !warmUp.isWarming();
        Optional<String> trouble = database.trouble();
        List<Probe> checks = List.of(
                new Probe("accepting", word(accepting), null),
                new Probe("database", word(trouble.isEmpty()), trouble.orElse(null)));
        boolean up = accepting && trouble.isEmpty();
        exchange.send(new Answer(up ? 200 : 503, Json.write(new Health(word(up), checks)), null, false));
    }

    private void drain(Exchange exchange) {
        launcher.require(exchange, "Only the launcher drains a node; send it SIGTERM.");
        traffic.drain();
        long deadline = System.nanoTime() + DRAIN_LIMIT.toNanos();
        try {
            // This request is one of the open writes.
            while (traffic.openWrites() > 1 && System.nanoTime() - deadline < 0) {
                Thread.sleep(DRAIN_POLL_MILLIS);
            }
            traffic.shutOut();
            Thread.sleep(STRAGGLER_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        exchange.send(Answer.of(Outcome.removed()));
    }

    private static String word(boolean up) {
        return up ? "UP" : "DOWN";
    }
}
