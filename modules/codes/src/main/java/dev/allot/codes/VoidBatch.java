package dev.allot.codes;

import dev.allot.codes.internal.PoolRow;
import dev.allot.codes.internal.Pools;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import java.util.List;

/** Withdraws what is unclaimed of an import or a generation. */
public record VoidBatch(String pool, String id) implements Command<Void> {
    public VoidBatch {
        Check.name("pool", pool);
        Check.name("id", id);
    }

    @Override
    public List<LockKey> locks() {
        return PoolRow.locks(pool);
    }

    @Override
    public Outcome<Void> decide(Batch batch) {
        return Pools.of(batch).voidBatch(this);
    }
}
