package dev.allot.wallet.internal;

import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.wallet.Kind;
import dev.allot.wallet.Receipt;
import dev.allot.wallet.Refund;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of repaying. */
public final class Refunds {
    private final Ledger ledger;

    Refunds(Ledger ledger) {
        this.ledger = ledger;
    }

    public void prepare(Refund refund) {
        Serial serial = Serial.ofTransaction(refund.transaction());
        if (serial != null) {
            ledger.accounts.want(serial.wallet());
            ledger.posted.want(serial);
            if (refund.reference() != null) {
                ledger.expect(serial.wallet(), Kind.REFUND, refund.reference());
            }
        }
    }

    public Outcome<Receipt> refund(Refund refund) {
        Serial serial = Serial.ofTransaction(refund.transaction());
        Account account = serial == null ? null : ledger.accountOf(serial);
        Posted original = serial == null || account == null ? null : ledger.posted.get(serial);
        if (account == null
                || original == null
                || !original.entry().transaction().equals(serial)) {
            return Ledger.notFound("transaction", refund.transaction());
        }
        Entry first = ledger.earlier(account, Kind.REFUND, refund.reference());
        if (first != null) {
            return Ledger.repeat(isSame(refund, original, first), first.receipt());
        }
        Kind kind = original.entry().cause().kind();
        if (!kind.isRefundable()) {
            return Outcome.refused("not-refundable", "A transaction of the kind '" + kind + "' cannot be refunded.");
        }
        if (ledger.deposits().isOpen(original)) {
            return Outcome.refused("not-refundable", "The seat is not confirmed yet. Leaving the list refunds it.");
        }
        long left = original.unrefunded();
        long amount = refund.amount() == null ? left : refund.amount();
        if (left == 0 || amount > left) {
            return Outcome.refused(
                    "refund-exceeds-original",
                    "Of " + original.entry().funds().amount() + " paid, " + left + " can still be refunded.");
        }
        Problem refusal = ledger.refusalToReceive(account, amount);
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        return Outcome.created(repay(account, original, amount, refund.reference(), refund.note()));
    }

    /** Gives back what was spent last, which leaves the wallet as a smaller payment would have. */
    Receipt repay(Account account, Posted original, long amount, @Nullable String reference, @Nullable String note) {
        Entry paid = original.entry();
        long left = original.unrefunded() - amount;
        Entry entry = ledger.add(
                account, paid.funds().slice(left, left + amount), Cause.refund(paid.serial(), left, reference, note));
        ledger.posted.put(paid.serial(), new Posted(paid, original.refunded() + amount, false));
        String revoked = left == 0 ? paid.cause().item() : null;
        if (revoked != null) {
            ledger.unlocks().revoke(account, revoked);
        }
        ledger.events.refunded(account, entry, paid.serial(), revoked);
        ledger.expireFunds(account);
        return entry.receipt();
    }

    /** With no amount, a refund is the same as one that left nothing. */
    private static boolean isSame(Refund refund, Posted original, Entry first) {
        Cause cause = first.cause();
        return Objects.equals(cause.refundOf(), original.entry().serial().number())
                && Objects.equals(cause.note(), refund.note())
                && (refund.amount() == null
                        ? Objects.equals(cause.unrefunded(), 0L)
                        : refund.amount() == first.amount());
    }
}
