package dev.allot.wallet.internal;

import dev.allot.kernel.Check;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.wallet.Kind;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of paying for seats; see {@link Payments}. A seat confirmed on arrival never stores a deposit. */
public final class Deposits {
    private final Ledger ledger;
    private final Map<Serial, Long> opened = new LinkedHashMap<>();
    private final Set<Serial> closed = new LinkedHashSet<>();

    Deposits(Ledger ledger) {
        this.ledger = ledger;
    }

    public @Nullable Problem check(String wallet, long amount, String currency) {
        if (amount < 1) {
            throw new IllegalArgumentException("A charge must be at least 1, not " + amount);
        }
        Account account = ledger.account(wallet);
        if (account == null) {
            return Problem.notFound("wallet", wallet);
        }
        Problem mismatch = account.refusalOfCurrency(currency);
        return mismatch != null ? mismatch : account.refusalToSpend(amount);
    }

    public Outcome<String> charge(String wallet, long amount, String currency, @Nullable String note) {
        Problem refusal = check(wallet, amount, currency);
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        Account account = Objects.requireNonNull(ledger.account(wallet));
        Entry entry = ledger.withdraw(account, amount, Cause.of(Kind.SEAT, null, note));
        account.seatCharges = Math.min(Check.MAX_AMOUNT, account.seatCharges + amount);
        opened.put(entry.serial(), amount);
        ledger.events.moved("debited", account, entry);
        return Outcome.created(entry.serial().transactionId());
    }

    public void confirm(String transaction) {
        close(serialOf(transaction));
    }

    public void prepareRefund(String wallet, String transaction) {
        ledger.accounts.want(wallet);
        ledger.posted.want(serialOf(transaction));
    }

    public void refund(String wallet, String transaction) {
        Serial serial = serialOf(transaction);
        Account account = ledger.account(wallet);
        Posted charge = account == null || account.id != serial.wallet() ? null : ledger.posted.get(serial);
        if (account == null || charge == null || !isOpen(charge)) {
            throw new IllegalStateException(transaction + " is not this wallet's payment for an unconfirmed seat");
        }
        close(serial);
        ledger.refunds()
                .repay(
                        account,
                        charge,
                        charge.unrefunded(),
                        null,
                        charge.entry().cause().note());
    }

    boolean isOpen(Posted charge) {
        Serial serial = charge.entry().serial();
        return opened.containsKey(serial) || (charge.deposit() && !closed.contains(serial));
    }

    long total(Account account) {
        long[] gone = closed.stream()
                .filter(serial -> serial.wallet() == account.id)
                .mapToLong(Serial::number)
                .toArray();
        return ledger.reads.deposits(account.id, gone)
                + opened.entrySet().stream()
                        .filter(deposit -> deposit.getKey().wallet() == account.id)
                        .mapToLong(Map.Entry::getValue)
                        .sum();
    }

    void write(LedgerWrites sql) {
        sql.deposits(closed, opened);
    }

    private void close(Serial serial) {
        if (opened.remove(serial) == null) {
            closed.add(serial);
        }
    }

    private static Serial serialOf(String transaction) {
        return Objects.requireNonNull(Serial.ofTransaction(transaction), "not the id of a transaction");
    }
}
