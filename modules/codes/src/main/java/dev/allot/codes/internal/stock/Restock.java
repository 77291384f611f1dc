package dev.allot.codes.internal.stock;

import dev.allot.codes.internal.CodeBatchKind;
import dev.allot.codes.internal.CodesPart;
import dev.allot.codes.internal.PoolQueries;
import dev.allot.codes.internal.PoolRow;
import dev.allot.codes.internal.PoolState;
import dev.allot.kernel.Answer;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.Commands;
import dev.allot.kernel.Database;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Request;
import dev.allot.kernel.Sql;
import java.util.List;
import java.util.function.Function;

/**
 * Adds a batch of codes in one transaction. The codes are copied first, unseen by anyone; only the last step, which
 * publishes them, locks the pool's row, so claims go on meanwhile.
 */
public final class Restock {
    private static final String NEXT_BATCH = "SELECT nextval('allot_codes.batch_id')";

    private final Database database;
    private final Commands commands;
    private final String name;
    private final Function<Command<?>, Request> request;

    public Restock(Database database, Commands commands, String name, Function<Command<?>, Request> request) {
        this.database = database;
        this.commands = commands;
        this.name = name;
        this.request = request;
    }

    public Answer run(Supply supply) {
        // A used idempotency key shows in a rehearsal, before millions of codes are copied for nothing.
        Request nothing = request.apply(new Nothing());
        Answer earlier = inTransaction(sql -> {
            throw new Discard(commands.answer(nothing));
        });
        return earlier.replayed() || !earlier.succeeded() ? earlier : inTransaction(sql -> load(sql, supply));
    }

    private Answer inTransaction(Function<Sql, Answer> work) {
        try {
            return database.transaction(work);
        } catch (Discard discard) {
            return discard.answer;
        }
    }

    private Answer load(Sql sql, Supply supply) {
        PoolQueries pools = new PoolQueries(sql);
        StockLock.await(sql, pools.require(name).id());
        PoolState pool = pools.require(name);
        new Purge(sql).allOf(pool.id());
        long batch = sql.number(NEXT_BATCH);
        Supply.Filled filled = supply.fill(sql, pool, batch);
        StockLock.prepareToPublish(sql);
        Answer answer = commands.answer(request.apply(new Publish(pool, batch, supply.kind(), filled)));
        // A refusal by the supply has copied nothing, and commits so that its idempotency key keeps it.
        if (answer.replayed() || (!answer.succeeded() && filled.size() > 0)) {
            throw new Discard(answer);
        }
        return answer;
    }

    private record Nothing() implements Command<Void> {
        @Override
        public List<LockKey> locks() {
            return List.of();
        }

        @Override
        public Outcome<Void> decide(Batch batch) {
            return Outcome.alreadyGone();
        }
    }

    private record Publish(PoolState pool, long id, CodeBatchKind kind, Supply.Filled filled)
            implements Command<Object> {
        @Override
        public List<LockKey> locks() {
            return List.of(PoolRow.TABLE.key(pool.name()));
        }

        @Override
        public Outcome<Object> decide(Batch batch) {
            if (filled.outcome().refusal() != null) {
                return filled.outcome();
            }
            Problem problem = CodesPart.of(batch).publish(pool, id, kind, filled.size());
            return problem == null ? filled.outcome() : Outcome.refused(problem);
        }
    }

    /** Rolls the transaction back, and still has an answer. */
    private static final class Discard extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Answer answer;

        private Discard(Answer answer) {
            super(null, null, false, false);
            this.answer = answer;
        }
    }
}
