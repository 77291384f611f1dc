package dev.allot.kernel.internal;

import dev.allot.kernel.LockKey;
import dev.allot.kernel.Request;
import dev.allot.kernel.Sql;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import java.sql.Connection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The container-managed transactions in which everything that Allot writes takes place. */
@Stateless
@TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
public class Transactions {
    @PersistenceContext(unitName = "allot")
    EntityManager entities;

    /** @param committing run when only the commit is left, so that the caller can tell its failure from others */
    public BatchRun.Result write(List<Request> requests, Set<LockKey> extraLocks, Runnable committing) {
        BatchRun.Result result = run(
                Begin.BATCH, sql -> new BatchRun(entities, sql).run(requests, extraLocks, UnaryOperator.identity()));
        committing.run();
        return result;
    }

    @TransactionAttribute(TransactionAttributeType.MANDATORY)
    public BatchRun.Result writeInCallers(Request request) {
        return run(
                Begin.READ_COMMITTED,
                sql -> new BatchRun(entities, sql).run(List.of(request), Set.of(), UnaryOperator.identity()));
    }

    public <T> T run(String begin, Function<Sql, T> work) {
        try {
            Sql sql = new Sql(entities.unwrap(Connection.class));
            sql.execute(begin);
            return work.apply(sql);
        } catch (RuntimeException e) {
            throw new RolledBack(e);
        }
    }
}
