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

/** Creates a wallet. If it exists, nothing changes, its currency least of all. */
public record OpenWallet(String wallet, String currency) implements Command<Wallet> {
    public static final String DEFAULT_CURRENCY = "token";

    public OpenWallet {
        Check.name("wallet", wallet);
        Check.name("currency", currency);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(WalletRow.TABLE.key(wallet));
    }

    @Override
    public void prepare(Batch batch) {
        WalletLookups.wantOpening(batch, wallet);
    }

    @Override
    public Outcome<Wallet> decide(Batch batch) {
        return WalletPart.of(batch).movements().open(this);
    }
}
