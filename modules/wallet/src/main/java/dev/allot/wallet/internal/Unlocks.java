package dev.allot.wallet.internal;

import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Row;
import dev.allot.kernel.store.Overlay;
import dev.allot.wallet.Ownership;
import dev.allot.wallet.Unlock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules of owning items. */
public final class Unlocks {
    record Key(long wallet, String item) {}

    /** A row of {@code unlock}; a free item has no entry. */
    record Owned(Key key, long price, @Nullable Long entry) {
        static Owned of(Row row) {
            return new Owned(
                    new Key(row.number("wallet_id"), row.text("item")), row.number("price"), row.numberOrNull("entry"));
        }

        Ownership view() {
            return new Ownership(
                    key.item(), price, entry == null ? null : new Serial(key.wallet(), entry).transactionId());
        }
    }

    private final WalletPart part;
    private final Overlay<Key, Owned> owned;
    private final Map<Key, Owned> added = new LinkedHashMap<>();
    private final List<Key> revoked = new ArrayList<>();

    Unlocks(WalletPart part) {
        this.part = part;
        this.owned = new Overlay<>(part.batch, WalletLookups.UNLOCK);
    }

    public Outcome<Ownership> unlock(Unlock unlock) {
        LockedWallet wallet = part.wallet(unlock.wallet());
        if (wallet == null) {
            return WalletPart.notFound("wallet", unlock.wallet());
        }
        Key key = new Key(wallet.id, unlock.item());
        Owned first = owned.get(key);
        if (first != null) {
            return Outcome.repeated(first.view());
        }
        Problem refusal = wallet.refusalToSpend(unlock.price());
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        Long entry = null;
        if (unlock.price() > 0) {
            entry = part.withdraw(wallet, unlock.price(), Cause.unlock(unlock.item()))
                    .serial()
                    .number();
        }
        Owned bought = new Owned(key, unlock.price(), entry);
        owned.put(key, bought);
        added.put(key, bought);
        Ownership ownership = bought.view();
        part.events.unlocked(wallet, ownership);
        return Outcome.created(ownership);
    }

    void revoke(LockedWallet wallet, String item) {
        Key key = new Key(wallet.id, item);
        owned.put(key, null);
        if (added.remove(key) == null) {
            revoked.add(key);
        }
    }

    void write(WalletWrites sql) {
        sql.unlocks(revoked, added.values());
    }
}
