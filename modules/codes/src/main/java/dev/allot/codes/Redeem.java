package dev.allot.codes;

import dev.allot.codes.internal.CodesLookups;
import dev.allot.codes.internal.CodesPart;
import dev.allot.codes.internal.PoolRow;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import java.util.List;

/** Uses a code up. A code that nobody holds is claimed and redeemed in one. */
public record Redeem(String pool, String code, String member) implements Command<Code> {
    public Redeem {
        Check.name("pool", pool);
        Check.name("code", code);
        Check.name("member", member);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(PoolRow.TABLE.key(pool));
    }

    @Override
    public void prepare(Batch batch) {
        CodesLookups.wantRedemption(batch, this);
    }

    @Override
    public Outcome<Code> decide(Batch batch) {
        return CodesPart.of(batch).redeem(this);
    }

    /** Leaves the code out, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Redeem[pool=" + pool + ", member=" + member + "]";
    }
}
