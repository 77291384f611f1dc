package dev.allot.wallet.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.LockOrder;
import dev.allot.kernel.LockTable;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Locks and opens the wallets that a batch touches, all those announced at once. */
public final class Accounts {
    private static final LockTable<WalletRow> TABLE = new LockTable<>(LockOrder.WALLET, WalletRow.class);

    private final Batch batch;
    private final LedgerReads reads;
    private final Lookup<Long, String> names;
    private final Lookup<LedgerReads.From, Lots.Stored> lots;
    private final Lookup<LedgerReads.From, List<HoldState>> openHolds;
    private final Set<String> wantedNames = new LinkedHashSet<>();
    private final Set<Long> wantedIds = new LinkedHashSet<>();
    private final Map<String, Account> open = new HashMap<>();

    Accounts(Batch batch, LedgerReads reads) {
        this.batch = batch;
        this.reads = reads;
        this.names = new Lookup<>(reads::names);
        this.lots = new Lookup<>(reads::lots);
        this.openHolds = new Lookup<>((keys, found) -> reads.dueHolds(keys, batch.now(), found));
    }

    public static LockKey key(String wallet) {
        return TABLE.key(wallet);
    }

    void want(String name) {
        if (!open.containsKey(name)) {
            wantedNames.add(name);
        }
    }

    void want(long id) {
        names.want(id);
        wantedIds.add(id);
    }

    /** The id of a wallet that the command named in its locks, for announcing other reads. */
    OptionalLong storedId(String name) {
        WalletRow row = batch.row(TABLE, name);
        return row == null ? OptionalLong.empty() : OptionalLong.of(row.id);
    }

    @Nullable
    String nameOf(long id) {
        return names.get(id);
    }

    @Nullable
    Account get(String name) {
        want(name);
        lockWanted();
        return open.get(name);
    }

    /** A wallet's other rows may be read only after this. */
    void lockWanted() {
        if (wantedIds.isEmpty() && wantedNames.isEmpty()) {
            return;
        }
        wantedIds.stream().map(names::get).filter(Objects::nonNull).forEach(this::want);
        wantedIds.clear();
        List<String> wanted = List.copyOf(wantedNames);
        wantedNames.clear();
        batch.require(TABLE, wanted);
        for (String name : wanted) {
            WalletRow row = batch.row(TABLE, name);
            if (row != null) {
                open.put(name, load(row));
            }
        }
    }

    Account create(String name, String currency) {
        long id = reads.nextWalletId();
        Account account = new Account(id, name, currency, lotsOf(id, null));
        account.changed = true;
        open.put(name, account);
        names.put(id, name);
        return account;
    }

    /** The stored open holds that are due, in order, and then the next one. */
    List<HoldState> dueHolds(Account account, Instant from) {
        return Objects.requireNonNullElse(openHolds.get(new LedgerReads.From(account.id, from)), List.of());
    }

    /** By name, so that two nodes that create the same wallets wait for each other in one direction only. */
    List<Account> changed() {
        return open.values().stream()
                .filter(account -> account.changed)
                .sorted(Comparator.comparing(account -> account.name))
                .toList();
    }

    private Account load(WalletRow row) {
        Instant fundsDue = row.fundsDue();
        if (fundsDue != null) {
            lots.want(new LedgerReads.From(row.id, fundsDue));
        }
        Instant holdsDue = row.holdsDue();
        if (holdsDue != null && !holdsDue.isAfter(batch.now())) {
            openHolds.want(new LedgerReads.From(row.id, holdsDue));
        }
        return Account.of(row, lotsOf(row.id, fundsDue));
    }

    private Lots lotsOf(long id, @Nullable Instant first) {
        return new Lots(
                first,
                from -> Objects.requireNonNullElseGet(
                        lots.get(new LedgerReads.From(id, from)), () -> new Lots.Stored(new TreeMap<>(), null)));
    }
}
