package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.internal.Ledger;
import java.util.List;

/** Makes a hold's funds available again. */
public record ReleaseHold(String hold) implements Command<Hold> {
    @Override
    public List<LockKey> locks() {
        return List.of();
    }

    @Override
    public void prepare(Batch batch) {
        Ledger.of(batch).holds().prepare(hold);
    }

    @Override
    public Outcome<Hold> decide(Batch batch) {
        return Ledger.of(batch).holds().release(this);
    }
}
