package dev.allot.wallet.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Part;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Writes;
import dev.allot.wallet.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The wallet module's part of a batch: the only place where a balance changes, and always by an entry. */
public final class Ledger implements Part {
    final Batch batch;
    final LedgerReads reads;
    final Accounts accounts;
    final WalletEvents events;
    final Lookup<Serial, Posted> posted;

    private final Lookup<LedgerReads.Reference, Entry> references;
    private final List<Entry> entries = new ArrayList<>();
    private final Unlocks unlocks;
    private final Holds holds;
    private final Deposits deposits;

    private Ledger(Batch batch) {
        this.batch = batch;
        this.reads = new LedgerReads(batch);
        this.accounts = new Accounts(batch, reads);
        this.events = new WalletEvents(batch);
        this.posted = new Lookup<>(reads::posted);
        this.references = new Lookup<>(reads::entriesByReference);
        this.unlocks = new Unlocks(this);
        this.holds = new Holds(this);
        this.deposits = new Deposits(this);
    }

    public static Ledger of(Batch batch) {
        return batch.part(Ledger.class, Ledger::new);
    }

    public Movements movements() {
        return new Movements(this);
    }

    public Refunds refunds() {
        return new Refunds(this);
    }

    public Unlocks unlocks() {
        return unlocks;
    }

    public Holds holds() {
        return holds;
    }

    public Deposits deposits() {
        return deposits;
    }

    /** Announces a transaction on this wallet. */
    public void expect(String wallet, Kind kind, @Nullable String reference) {
        accounts.want(wallet);
        if (reference != null) {
            accounts.storedId(wallet).ifPresent(id -> expect(id, kind, reference));
        }
    }

    void expect(long wallet, Kind kind, String reference) {
        references.want(new LedgerReads.Reference(wallet, kind, reference));
    }

    /**
     * The wallet, locked, after whatever was due has expired. Every announced wallet is locked with it, so the
     * look-ups that follow cannot see a row that is about to change.
     */
    @Nullable
    Account account(String name) {
        Account account = accounts.get(name);
        if (account != null) {
            holds.expireDue(account);
            expireFunds(account);
        }
        return account;
    }

    @Nullable
    Account accountOf(Serial serial) {
        String name = accounts.nameOf(serial.wallet());
        return name == null ? null : account(name);
    }

    /** The entry that first used a reference. */
    @Nullable
    Entry earlier(Account account, Kind kind, @Nullable String reference) {
        return reference == null ? null : references.get(new LedgerReads.Reference(account.id, kind, reference));
    }

    /** The answer to a command whose reference has been used. */
    static <R> Outcome<R> repeat(boolean same, R first) {
        return same
                ? Outcome.repeated(first)
                : Outcome.refused(
                        "reference-reused", "The reference was first used for a request that differs from this one.");
    }

    static <R> Outcome<R> notFound(String kind, String name) {
        return Outcome.refused(Problem.notFound(kind, name));
    }

    @Nullable
    Problem refusalToReceive(Account account, long amount) {
        return account.refusalToReceive(amount, () -> deposits.total(account));
    }

    /** Takes available funds, soonest expiry first. */
    Entry withdraw(Account account, long amount, Cause cause) {
        return post(account, -amount, account.lots.take(amount), cause);
    }

    Entry add(Account account, Funds funds, Cause cause) {
        account.lots.add(funds);
        return post(account, funds.amount(), funds, cause);
    }

    void expireFunds(Account account) {
        if (account.lots.isDue(batch.now())) {
            account.changed = true;
            long expired = account.lots.expire(batch.now());
            if (expired > 0) {
                Cause cause = Cause.of(Kind.EXPIRY, null, null);
                events.moved("expired", account, post(account, -expired, Funds.of(expired, null), cause));
            }
        }
    }

    /** Appends an entry. The caller has settled the lots. */
    Entry post(Account account, long amount, Funds funds, Cause cause) {
        Entry entry = new Entry(account.nextEntry(), amount, account.balance + amount, batch.now(), funds, cause);
        account.balance = entry.balance();
        account.lastEntry++;
        account.changed = true;
        entries.add(entry);
        posted.put(entry.serial(), new Posted(entry, 0, false));
        if (cause.reference() != null) {
            references.put(new LedgerReads.Reference(account.id, cause.kind(), cause.reference()), entry);
        }
        return entry;
    }

    @Override
    public void write(Writes writes) {
        LedgerWrites sql = new LedgerWrites(writes);
        List<Account> changed = accounts.changed();
        sql.wallets(changed);
        sql.lots(changed);
        sql.entries(entries, batch.now());
        unlocks.write(sql);
        holds.write(sql);
        deposits.write(sql);
    }
}
