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
        return List.of(Accounts.key(wallet));
    }

    @Override
    public void prepare(Batch batch) {
        Ledger.of(batch).accounts.want(wallet);
    }

    @Override
    public Outcome<Wallet> decide(Batch batch) {
        Account account = Ledger.of(batch).account(wallet);
        return account == null ? Ledger.notFound("wallet", wallet) : Outcome.changed(account.view());
    }
}
