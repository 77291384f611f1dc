package dev.allot.kernel.internal;

import dev.allot.kernel.Answer;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Request;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A request that waits for its answer. */
final class Job {
    /** How long a request may wait for its turn or for a held row. One that is running is never abandoned. */
    static final Duration PATIENCE = Duration.ofSeconds(5);

    final Request request;
    final CompletableFuture<Answer> answer = new CompletableFuture<>();
    final Set<LockKey> locks;
    final Lane lane;
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();

    /** Lock timeouts that no held row explained. */
    int unexplainedTimeouts;

    Job(Request request, Lane lane) {
        this.request = request;
        this.lane = lane;
        this.locks = new HashSet<>(request.command().locks());
    }

    boolean isOverdue() {
        return System.nanoTime() - deadline > 0;
    }

    void refuse(Problem problem) {
        answer.complete(Answer.of(problem));
    }
}
