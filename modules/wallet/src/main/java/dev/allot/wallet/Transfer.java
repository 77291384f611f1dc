package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.wallet.internal.Accounts;
import dev.allot.wallet.internal.Ledger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves funds between two wallets of one currency. The reference and the receipt's balance are the sender's. */
public record Transfer(
        String from,
        String to,
        long amount,
        @Nullable String reference,
        @Nullable String note) implements Command<Receipt> {
    public Transfer {
        Check.name("from", from);
        Check.name("to", to);
        Check.amount("amount", amount);
        Check.optionalName("reference", reference);
        Check.note("note", note);
        if (from.equals(to)) {
            throw Problem.invalid("to", "must differ from 'from'").exception();
        }
    }

    @Override
    public List<LockKey> locks() {
        return List.of(Accounts.key(from), Accounts.key(to));
    }

    @Override
    public void prepare(Batch batch) {
        Ledger ledger = Ledger.of(batch);
        ledger.expect(from, Kind.TRANSFER, reference);
        ledger.expect(to, Kind.TRANSFER, null);
    }

    @Override
    public Outcome<Receipt> decide(Batch batch) {
        return Ledger.of(batch).movements().transfer(this);
    }
}
