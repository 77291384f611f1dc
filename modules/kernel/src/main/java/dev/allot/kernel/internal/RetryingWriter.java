package dev.allot.kernel.internal;

import dev.allot.kernel.LockKey;
import dev.allot.kernel.Request;
import dev.allot.kernel.SqlFailure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.microprofile.faulttolerance.Retry;

/** Stands outside the EJB, so that every attempt gets a transaction of its own. */
@ApplicationScoped
public class RetryingWriter {
    private static final Set<String> DEADLOCK_OR_SERIALIZATION = Set.of("40P01", "40001");

    @Inject
    Transactions transactions;

    @Inject
    WriteMetrics metrics;

    @Retry(retryOn = Conflict.class, maxRetries = 5, delay = 10, jitter = 10, maxDuration = 10_000)
    public BatchRun.Result write(List<Request> requests, Set<LockKey> extraLocks) {
        AtomicBoolean committing = new AtomicBoolean();
        RuntimeException failure;
        try {
            return transactions.write(requests, extraLocks, () -> committing.set(true));
        } catch (RolledBack e) {
            failure = e.reason();
        } catch (RuntimeException e) {
            failure = committing.get() ? CommitFailures.explain(e) : e;
        }
        String state = SqlFailure.stateOf(failure);
        if (DEADLOCK_OR_SERIALIZATION.contains(state)) {
            metrics.retried(state);
            throw new Conflict(failure);
        }
        throw failure;
    }
}
