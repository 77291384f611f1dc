package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.internal.WalletLookups;
import dev.allot.wallet.internal.WalletPart;
import java.util.List;

/** Makes a hold's funds available again. */
public record ReleaseHold(String hold) implements Command<Hold> {
    @Override
    public List<LockKey> locks() {
        return List.of();
    }

    @Override
    public void prepare(Batch batch) {
        WalletLookups.wantHold(batch, hold);
    }

    @Override
    public Outcome<Hold> decide(Batch batch) {
        return WalletPart.of(batch).holds().release(this);
    }
}
