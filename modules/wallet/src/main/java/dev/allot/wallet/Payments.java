package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.wallet.internal.WalletLookups;
import dev.allot.wallet.internal.WalletPart;
import dev.allot.wallet.internal.WalletRow;
import org.jspecify.annotations.Nullable;

/**
 * Paying for a seat, from inside another module's command.
 *
 * <p>A charge is a deposit until it is confirmed. Only {@link #refund} can return a deposit, and only a {@link Refund}
 * can repay a confirmed seat, so no payment comes back twice. The caller calls one of {@link #confirm} and {@link
 * #refund} for each charge, once, under a lock of its own. Whatever locks a wallet may make the batch start again, so
 * callers must let runtime exceptions pass.
 */
public final class Payments {
    private Payments() {}

    public static LockKey key(String wallet) {
        return WalletRow.TABLE.key(wallet);
    }

    /** Wants what {@link #charge} will read. */
    public static void prepare(Batch batch, String wallet) {
        WalletLookups.wantWallet(batch, wallet);
    }

    /** The refusal that {@link #charge} would give, or null. */
    public static @Nullable Problem check(Batch batch, String wallet, long amount, String currency) {
        return WalletPart.of(batch).deposits().check(wallet, amount, currency);
    }

    /** Takes an amount of at least 1, and gives the transaction's id. */
    public static Outcome<String> charge(
            Batch batch, String wallet, long amount, String currency, @Nullable String note) {
        return WalletPart.of(batch).deposits().charge(wallet, amount, currency, note);
    }

    /** Makes a charge final, and so refundable by request. Locks nothing, reads nothing and is never refused. */
    public static void confirm(Batch batch, String transaction) {
        WalletPart.of(batch).deposits().confirm(transaction);
    }

    /** Wants what {@link #refund} will read. */
    public static void prepareRefund(Batch batch, String wallet, String transaction) {
        WalletLookups.wantDeposit(batch, wallet, transaction);
    }

    /** Returns a charge that was not confirmed, in full. Never refused: the balance limit keeps room for it. */
    public static void refund(Batch batch, String wallet, String transaction) {
        WalletPart.of(batch).deposits().refund(wallet, transaction);
    }
}
