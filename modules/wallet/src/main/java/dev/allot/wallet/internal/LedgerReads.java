package dev.allot.wallet.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Columns;
import dev.allot.kernel.Row;
import dev.allot.wallet.Kind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a batch reads. None of it locks or waits. Each look-up is a lateral subquery with a limit, which PostgreSQL can
 * only run as one index probe a key, however empty the table was when it made its plan.
 */
final class LedgerReads {
    /** Most holds that one batch expires for one wallet. */
    static final int DUE_HOLDS = 1000;

    /** Lots read at a time: more than most payments need, and few enough to read for every payment. */
    static final int LOT_PAGE = 32;

    private static final String NEXT_WALLET_ID = "SELECT nextval('allot_wallet.wallet_id')";

    private static final String NAMES = """
            SELECT w.* FROM unnest(?::bigint[]) k(id),
            LATERAL (SELECT id, name FROM allot_wallet.wallet WHERE id = k.id LIMIT 1) w""";

    private static final String UNLOCKS = """
            SELECT u.* FROM unnest(?::bigint[], ?::text[]) k(wallet, item),
            LATERAL (SELECT * FROM allot_wallet.unlock WHERE wallet_id = k.wallet AND item = k.item LIMIT 1) u""";

    static final String ENTRIES_BY_REFERENCE = """
            SELECT e.* FROM unnest(?::bigint[], ?::text[], ?::text[]) k(wallet, kind, reference),
            LATERAL (SELECT * FROM allot_wallet.entry
                     WHERE wallet_id + 0 = k.wallet AND kind = k.kind AND reference = k.reference LIMIT 1) e""";

    static final String POSTED = """
            SELECT p.* FROM unnest(?::bigint[], ?::bigint[]) k(wallet, number),
            LATERAL (SELECT * FROM allot_wallet.posted WHERE wallet_id = k.wallet AND number = k.number LIMIT 1) p""";

    private static final String HOLDS = """
            SELECT h.* FROM unnest(?::bigint[], ?::bigint[]) k(wallet, number),
            LATERAL (SELECT * FROM allot_wallet.hold WHERE wallet_id = k.wallet AND number = k.number LIMIT 1) h""";

    static final String HOLDS_BY_REFERENCE = """
            SELECT h.* FROM unnest(?::bigint[], ?::text[]) k(wallet, reference),
            LATERAL (SELECT * FROM allot_wallet.hold
                     WHERE wallet_id + 0 = k.wallet AND reference = k.reference LIMIT 1) h""";

    static final String DUE_HOLDS_AND_NEXT = """
            SELECT k.start, h.* FROM unnest(?::bigint[], ?::timestamptz[]) k(wallet, start),
            LATERAL ((SELECT * FROM allot_wallet.hold
                      WHERE wallet_id = k.wallet AND status = 'open' AND expires_at BETWEEN k.start AND ?
                      ORDER BY expires_at, number LIMIT ?)
                     UNION ALL
                     (SELECT * FROM allot_wallet.hold
                      WHERE wallet_id = k.wallet AND status = 'open' AND expires_at > ?
                      ORDER BY expires_at, number LIMIT 1)) h
            ORDER BY h.expires_at, h.number""";

    private static final String LOTS = """
            SELECT k.start, l.* FROM unnest(?::bigint[], ?::timestamptz[]) k(wallet, start),
            LATERAL (SELECT * FROM allot_wallet.lot WHERE wallet_id = k.wallet AND expires_at >= k.start
                     ORDER BY expires_at LIMIT ?) l""";

    private static final String DEPOSITS = """
            SELECT coalesce(sum(amount), 0) FROM allot_wallet.deposit
            WHERE wallet_id = ? AND number <> ALL (?::bigint[])""";

    record Reference(long wallet, Kind kind, String text) {}

    /** Where a scan of a wallet's lots or holds starts, so that it passes none of the dead rows before. */
    record From(long wallet, Instant start) {
        static From of(Row row) {
            return new From(row.number("wallet_id"), row.time("start"));
        }
    }

    private final Batch batch;

    LedgerReads(Batch batch) {
        this.batch = batch;
    }

    long nextWalletId() {
        return batch.sql().number(NEXT_WALLET_ID);
    }

    void names(Collection<Long> ids, BiConsumer<Long, String> found) {
        each(NAMES, Columns.of(ids).number(Long::longValue), row -> found.accept(row.number("id"), row.text("name")));
    }

    void unlocks(Collection<Unlocks.Key> keys, BiConsumer<Unlocks.Key, Unlocks.Owned> found) {
        each(UNLOCKS, Columns.of(keys).number(Unlocks.Key::wallet).text(Unlocks.Key::item), row -> {
            Unlocks.Owned owned = Unlocks.Owned.of(row);
            found.accept(owned.key(), owned);
        });
    }

    void entriesByReference(Collection<Reference> keys, BiConsumer<Reference, Entry> found) {
        each(
                ENTRIES_BY_REFERENCE,
                Columns.of(keys).number(Reference::wallet).text(Reference::kind).text(Reference::text),
                row -> {
                    Entry entry = Entry.of(row);
                    found.accept(
                            new Reference(entry.serial().wallet(), entry.cause().kind(), row.text("reference")), entry);
                });
    }

    void posted(Collection<Serial> keys, BiConsumer<Serial, Posted> found) {
        each(POSTED, Serial.columns(keys), row -> found.accept(Serial.of(row), Posted.of(row)));
    }

    void holds(Collection<Serial> keys, BiConsumer<Serial, HoldState> found) {
        each(HOLDS, Serial.columns(keys), row -> found.accept(Serial.of(row), HoldState.of(row)));
    }

    void holdsByReference(Collection<Holds.Reference> keys, BiConsumer<Holds.Reference, HoldState> found) {
        each(
                HOLDS_BY_REFERENCE,
                Columns.of(keys).number(Holds.Reference::wallet).text(Holds.Reference::text),
                row -> found.accept(
                        new Holds.Reference(row.number("wallet_id"), row.text("reference")), HoldState.of(row)));
    }

    void dueHolds(Collection<From> keys, Instant now, BiConsumer<From, List<HoldState>> found) {
        Map<From, List<HoldState>> holds = new HashMap<>();
        each(
                DUE_HOLDS_AND_NEXT,
                starts(keys),
                row -> holds.computeIfAbsent(From.of(row), key -> new ArrayList<>())
                        .add(HoldState.of(row)),
                now,
                DUE_HOLDS + 1,
                now);
        holds.forEach(found);
    }

    void lots(Collection<From> keys, BiConsumer<From, Lots.Stored> found) {
        Map<From, SortedMap<Instant, Long>> pages = new HashMap<>();
        each(
                LOTS,
                starts(keys),
                row -> pages.computeIfAbsent(From.of(row), key -> new TreeMap<>())
                        .put(row.time("expires_at"), row.number("amount")),
                LOT_PAGE + 1);
        pages.forEach((key, lots) -> found.accept(
                key,
                lots.size() > LOT_PAGE
                        ? new Lots.Stored(lots.headMap(lots.lastKey()), lots.lastKey())
                        : new Lots.Stored(lots, null)));
    }

    long deposits(long wallet, long[] except) {
        return batch.sql().number(DEPOSITS, wallet, except);
    }

    private static Columns<From> starts(Collection<From> keys) {
        return Columns.of(keys).number(From::wallet).text(From::start);
    }

    private void each(String query, Columns<?> keys, Consumer<Row> reader, Object... trailing) {
        batch.sql()
                .each(
                        query,
                        reader,
                        Stream.concat(Arrays.stream(keys.arguments()), Arrays.stream(trailing))
                                .toArray());
    }
}
