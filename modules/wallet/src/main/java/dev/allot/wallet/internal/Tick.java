package dev.allot.wallet.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.Wallet;
import java.util.List;

/** Touches a wallet, which expires whatever is due in it. */
record Tick(String wallet) implements Command<Wallet> {
    @Override
    public List<LockKey> locks() {
        return List.of(WalletRow.TABLE.key(wallet));
    }

    @Override
    public void prepare(Batch batch) {
        WalletLookups.wantWallet(batch, wallet);
    }

    @Override
    public Outcome<Wallet> decide(Batch batch) {
        LockedWallet locked = WalletPart.of(batch).wallet(wallet);
        return locked == null ? WalletPart.notFound("wallet", wallet) : Outcome.changed(locked.view());
    }
}
