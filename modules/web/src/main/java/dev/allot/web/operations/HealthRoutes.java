package dev.allot.web.operations;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Database;
import dev.allot.kernel.Env;
import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Sha256;
import dev.allot.kernel.SqlFailure;
import dev.allot.web.http.Exchange;
import dev.allot.web.http.RouteTable;
import dev.allot.web.http.Routes;
import dev.allot.web.http.Traffic;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;

/** What a load balancer and the launcher ask of a node. The broker is no part of it: writes go on without one. */
@ApplicationScoped
public class HealthRoutes implements Routes {
    private static final Duration DRAIN_LIMIT = Duration.ofSeconds(15);
    private static final int DRAIN_POLL_MILLIS = 10;

    /** For reads, long polls and refusals that were already past the listener. */
    private static final int STRAGGLER_MILLIS = 300;

    @Inject
    Database database;

    @Inject
    Traffic traffic;

    record Probe(String name, String status) {}

    record Health(String status, List<Probe> checks) {}

    @Override
    public void declare(RouteTable table) {
        table.open("GET", "/health/live").read(call -> new Health("UP", List.of()));
        table.open("GET", "/health/ready").handle((call, exchange) -> ready(exchange));
        table.open("GET", "/health").handle((call, exchange) -> ready(exchange));
        // Only the launcher knows the token, which is new at every start.
        Env.text("ALLOT_DRAIN_TOKEN")
                .ifPresent(token -> table.open("POST", "/drain").handle((call, exchange) -> drain(token, exchange)));
    }

    private void ready(Exchange exchange) {
        boolean accepting = !traffic.isDraining();
        boolean connected = isConnected();
        List<Probe> checks = List.of(new Probe("accepting", word(accepting)), new Probe("database", word(connected)));
        boolean up = accepting && connected;
        exchange.send(new Answer(up ? 200 : 503, Json.write(new Health(word(up), checks)), null, false));
    }

    private boolean isConnected() {
        try {
            return database.read(sql -> sql.number("SELECT pg_is_in_recovery()::int")) == 0;
        } catch (SqlFailure e) {
            return false;
        }
    }

    private void drain(String token, Exchange exchange) {
        if (!MessageDigest.isEqual(
                Sha256.of(token), Sha256.of(exchange.credential().orElse("")))) {
            throw Problem.of(401, "unauthenticated", "Only the launcher drains a node; send it SIGTERM.")
                    .exception();
        }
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
