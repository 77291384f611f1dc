package dev.allot.web.operations;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Bundle;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.config.Variables;
import dev.allot.kernel.rehearsal.DryRuns;
import dev.allot.waitlist.Define;
import dev.allot.waitlist.Join;
import dev.allot.waitlist.Settings;
import dev.allot.web.http.Exchange;
import dev.allot.web.routing.Call;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;

/**
 * Lets the launcher send a crowd through the node before it is ready, so that the first real one meets compiled code.
 * The crowd joins a list that is made anew in each transaction, and each is rolled back.
 */
@ApplicationScoped
public class WarmUpRoutes implements Routes {
    /** Under /v1, because the container treats other paths differently. */
    private static final String PATH = "/v1/warm-up";

    private static final String ONLY_THE_LAUNCHER = "Only the launcher warms a node up.";

    /** Nodes that start together must not wait for each other's row. */
    private final Define list = new Define("warm-up-" + UUID.randomUUID(), Settings.ofCapacity(10));

    private volatile boolean warming;

    @Inject
    Variables variables;

    @Inject
    Launcher launcher;

    @Inject
    DryRuns dryRuns;

    @PostConstruct
    void configure() {
        warming = launcher.exists() && variables.text("ALLOT_WARMS_UP").isPresent();
    }

    public boolean isWarming() {
        return warming;
    }

    @Override
    public void declare(RouteTable table) {
        if (warming) {
            table.open("PUT", PATH + "/{member}").handle(this::join);
            table.open("DELETE", PATH).handle((call, exchange) -> end(exchange));
        }
    }

    private void join(Call call, Exchange exchange) {
        launcher.require(exchange, ONLY_THE_LAUNCHER);
        exchange.leaveUncounted();
        Join join = new Join(list.list(), call.name("member"), call.body().integer("seats", 1), 0, true, null, null);
        exchange.sendWhen(dryRuns.submit(call.request(new Bundle(List.of(list, join)))));
    }

    private void end(Exchange exchange) {
        launcher.require(exchange, ONLY_THE_LAUNCHER);
        exchange.leaveUncounted();
        warming = false;
        exchange.send(Answer.of(Outcome.removed()));
    }
}
