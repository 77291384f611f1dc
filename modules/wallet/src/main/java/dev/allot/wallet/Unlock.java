package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.internal.WalletLookups;
import dev.allot.wallet.internal.WalletPart;
import dev.allot.wallet.internal.WalletRow;
import java.util.List;

/** Buys an item, unless the wallet owns it already. */
public record Unlock(String wallet, String item, long price) implements Command<Ownership> {
    public static final long DEFAULT_PRICE = 1;

    public Unlock {
        Check.name("wallet", wallet);
        Check.name("item", item);
        Check.range("price", price, 0, Check.MAX_AMOUNT);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(WalletRow.TABLE.key(wallet));
    }

    @Override
    public void prepare(Batch batch) {
        WalletLookups.wantUnlock(batch, wallet, item);
    }

    @Override
    public Outcome<Ownership> decide(Batch batch) {
        return WalletPart.of(batch).unlocks().unlock(this);
    }
}
