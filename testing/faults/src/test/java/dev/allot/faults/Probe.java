package dev.allot.faults;

import dev.allot.faults.load.Attempt;
import dev.allot.faults.load.Caller;
import dev.allot.faults.load.Request;
import dev.allot.faults.load.Step;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** A credit that is on its way to one node. It must be settled or recorded, so that the checker knows of it. */
record Probe(Caller caller, Request request, CompletableFuture<Attempt> sent) {
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(60);

    static Probe send(Caller caller, URI node, String wallet) {
        Request request = Request.of(Step.credit(wallet, 1));
        return new Probe(caller, request, caller.attempt(node, request, ANSWER_LIMIT));
    }

    Attempt firstAttempt() {
        return sent.join();
    }

    void settle() {
        caller.settle(request, firstAttempt());
    }
}
