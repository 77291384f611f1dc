package dev.allot.wallet.internal;

import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.wallet.Credit;
import dev.allot.wallet.Debit;
import dev.allot.wallet.Kind;
import dev.allot.wallet.OpenWallet;
import dev.allot.wallet.Receipt;
import dev.allot.wallet.Transfer;
import dev.allot.wallet.Wallet;
import java.util.Objects;

/** The rules of opening, crediting, debiting and transferring. */
public final class Movements {
    private final Ledger ledger;

    Movements(Ledger ledger) {
        this.ledger = ledger;
    }

    public Outcome<Wallet> open(OpenWallet open) {
        Account account = ledger.account(open.wallet());
        if (account != null) {
            return Outcome.repeated(account.view());
        }
        return Outcome.created(
                ledger.accounts.create(open.wallet(), open.currency()).view());
    }

    public Outcome<Receipt> credit(Credit credit) {
        Account account = ledger.account(credit.wallet());
        if (account == null) {
            return Ledger.notFound("wallet", credit.wallet());
        }
        Funds funds = Funds.of(credit.amount(), credit.expiresAt());
        Cause cause = Cause.of(Kind.CREDIT, credit.reference(), credit.note());
        Entry first = ledger.earlier(account, Kind.CREDIT, credit.reference());
        if (first != null) {
            return Ledger.repeat(first.funds().equals(funds) && first.cause().equals(cause), first.receipt());
        }
        if (funds.expiredBy(ledger.batch.now()) > 0) {
            return Outcome.refused(Problem.invalid("expiresAt", "must be in the future"));
        }
        Problem refusal = ledger.refusalToReceive(account, credit.amount());
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        Entry entry = ledger.add(account, funds, cause);
        ledger.events.moved("credited", account, entry);
        return Outcome.created(entry.receipt());
    }

    public Outcome<Receipt> debit(Debit debit) {
        Account account = ledger.account(debit.wallet());
        if (account == null) {
            return Ledger.notFound("wallet", debit.wallet());
        }
        Cause cause = Cause.of(Kind.DEBIT, debit.reference(), debit.note());
        Entry first = ledger.earlier(account, Kind.DEBIT, debit.reference());
        if (first != null) {
            return Ledger.repeat(
                    first.amount() == -debit.amount() && first.cause().equals(cause), first.receipt());
        }
        Problem refusal = account.refusalToSpend(debit.amount());
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        Entry entry = ledger.withdraw(account, debit.amount(), cause);
        ledger.events.moved("debited", account, entry);
        return Outcome.created(entry.receipt());
    }

    public Outcome<Receipt> transfer(Transfer transfer) {
        Account from = ledger.account(transfer.from());
        if (from == null) {
            return Ledger.notFound("wallet", transfer.from());
        }
        Account to = ledger.account(transfer.to());
        if (to == null) {
            return Ledger.notFound("wallet", transfer.to());
        }
        Entry first = ledger.earlier(from, Kind.TRANSFER, transfer.reference());
        if (first != null) {
            boolean same = first.amount() == -transfer.amount()
                    && Objects.requireNonNull(first.cause().peer()).wallet() == to.id
                    && Objects.equals(first.cause().note(), transfer.note());
            return Ledger.repeat(same, first.receipt());
        }
        Problem refusal = to.refusalOfCurrency(from.currency);
        refusal = refusal != null ? refusal : from.refusalToSpend(transfer.amount());
        refusal = refusal != null ? refusal : ledger.refusalToReceive(to, transfer.amount());
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        Entry sent = ledger.withdraw(
                from, transfer.amount(), Cause.transfer(to.nextEntry(), transfer.reference(), transfer.note()));
        ledger.add(to, sent.funds(), Cause.transfer(sent.serial(), null, transfer.note()));
        Receipt receipt = sent.receipt();
        ledger.events.transferred(from, to, receipt, transfer.reference());
        return Outcome.created(receipt);
    }
}
