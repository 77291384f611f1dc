package dev.allot.wallet.internal;

import dev.allot.events.Outbox;
import dev.allot.kernel.Batch;
import dev.allot.wallet.Kind;
import dev.allot.wallet.Ownership;
import dev.allot.wallet.Receipt;
import org.jspecify.annotations.Nullable;

/** The data of each event. Amounts are positive, and a balance is the subject's, just afterwards. */
final class WalletEvents {
    record Moved(
            String wallet,
            String transaction,
            Kind kind,
            long amount,
            long balance,
            @Nullable String reference) {}

    record Unlocked(String wallet, @Nullable String transaction, String item, long price, long balance) {}

    record Transferred(
            String wallet,
            String transaction,
            String from,
            String to,
            long amount,
            long balance,
            @Nullable String reference) {}

    record Refunded(
            String wallet,
            String transaction,
            String refundOf,
            long amount,
            long balance,
            @Nullable String reference,
            @Nullable String revoked) {}

    record HoldChanged(
            String wallet,
            String hold,
            long amount,
            long captured,
            @Nullable String transaction,
            long balance,
            @Nullable String reference) {}

    private final Batch batch;

    WalletEvents(Batch batch) {
        this.batch = batch;
    }

    void moved(String type, Account account, Entry entry) {
        Cause cause = entry.cause();
        add(
                type,
                account,
                new Moved(
                        account.name,
                        entry.serial().transactionId(),
                        cause.kind(),
                        entry.funds().amount(),
                        account.balance,
                        cause.reference()));
    }

    void unlocked(Account account, Ownership owned) {
        add(
                "unlocked",
                account,
                new Unlocked(account.name, owned.transaction(), owned.item(), owned.price(), account.balance));
    }

    void transferred(Account from, Account to, Receipt sent, @Nullable String reference) {
        add(
                "transferred",
                from,
                new Transferred(from.name, sent.id(), from.name, to.name, sent.amount(), from.balance, reference));
        add(
                "transferred",
                to,
                new Transferred(to.name, sent.id(), from.name, to.name, sent.amount(), to.balance, null));
    }

    void refunded(Account account, Entry entry, Serial original, @Nullable String revoked) {
        add(
                "refunded",
                account,
                new Refunded(
                        account.name,
                        entry.serial().transactionId(),
                        original.transactionId(),
                        entry.amount(),
                        account.balance,
                        entry.cause().reference(),
                        revoked));
    }

    void hold(String type, Account account, HoldState hold) {
        Serial serial = hold.serial();
        add(
                type,
                account,
                new HoldChanged(
                        account.name,
                        serial.holdId(),
                        hold.funds().amount(),
                        hold.captured(),
                        serial.transactionId(hold.entry()),
                        account.balance,
                        hold.reference()));
    }

    private void add(String type, Account account, Object data) {
        Outbox.of(batch).add("allot.wallet." + type, account.source, account.name, data);
    }
}
