package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.internal.WalletLookups;
import dev.allot.wallet.internal.WalletPart;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spends a hold, and releases the rest of it.
 *
 * @param amount null for all of it
 */
public record CaptureHold(String hold, @Nullable Long amount) implements Command<Hold> {
    public CaptureHold {
        if (amount != null) {
            Check.amount("amount", amount);
        }
    }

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
        return WalletPart.of(batch).holds().capture(this);
    }
}
