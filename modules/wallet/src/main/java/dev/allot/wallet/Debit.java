package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.internal.Accounts;
import dev.allot.wallet.internal.Ledger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pays the outside world. */
public record Debit(
        String wallet,
        long amount,
        @Nullable String reference,
        @Nullable String note) implements Command<Receipt> {
    public Debit {
        Check.name("wallet", wallet);
        Check.amount("amount", amount);
        Check.optionalName("reference", reference);
        Check.note("note", note);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(Accounts.key(wallet));
    }

    @Override
    public void prepare(Batch batch) {
        Ledger.of(batch).expect(wallet, Kind.DEBIT, reference);
    }

    @Override
    public Outcome<Receipt> decide(Batch batch) {
        return Ledger.of(batch).movements().debit(this);
    }
}
