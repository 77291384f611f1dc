package dev.allot.kernel.internal;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Command;
import dev.allot.kernel.Commands;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Request;
import dev.allot.kernel.SqlFailure;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.sql.SQLException;
import java.util.Objects;

/** Runs one command as a batch of one, in the transaction that the caller already has. */
@ApplicationScoped
public class CallersTransaction implements Commands {
    @Inject
    Transactions transactions;

    @Resource(lookup = "java:comp/TransactionSynchronizationRegistry")
    TransactionSynchronizationRegistry registry;

    @Override
    @SuppressWarnings("unchecked") // The outcome is this command's own.
    public <R> Outcome<R> run(Command<R> command) {
        return (Outcome<R>)
                Objects.requireNonNull(decide(Request.system(command)).outcome());
    }

    @Override
    public Answer answer(Request request) {
        return decide(request).answer();
    }

    private BatchRun.Decision decide(Request request) {
        BatchRun.Result result;
        try {
            result = transactions.writeInCallers(request);
        } catch (RolledBack e) {
            throw e.reason() instanceof MoreLocks late
                    ? new SqlFailure(new SQLException(late.getMessage(), "40001"))
                    : e.reason();
        }
        registry.registerInterposedSynchronization(new Synchronization() {
            @Override
            public void beforeCompletion() {}

            @Override
            public void afterCompletion(int status) {
                if (status == Status.STATUS_COMMITTED) {
                    result.afterCommit().forEach(Runnable::run);
                }
            }
        });
        return result.decisions().get(0);
    }
}
