package dev.allot.codes.internal;

import dev.allot.kernel.Columns;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import dev.allot.kernel.Writes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The codes that a write batch has read, with the claims and redemptions that it has made of them. */
final class Shelf {
    /** The most codes read at once while stepping over ones that were redeemed without a claim. */
    private static final int MAX_WINDOW = 8192;

    private static final String BY_IDS = """
            SELECT c.*, k.*
            FROM unnest(?::bigint[]) w (id)
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = w.id OFFSET 0) c
            LEFT JOIN LATERAL (
                SELECT member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE code_id = c.id OFFSET 0) k ON true""";

    private static final String INSERT_CLAIMS = """
            INSERT INTO allot_codes.claim (claimed_at, code_id, pool_id, member, reference, nth, redeemed_at)
            SELECT ?, * FROM unnest(?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::bigint[], ?::timestamptz[])""";

    private static final String REDEEM =
            "UPDATE allot_codes.claim SET redeemed_at = ? WHERE code_id = ANY (?::bigint[])";

    private record Key(Lookup lookup, long pool, String name) {}

    private final Sql sql;
    private final Batches batches;
    private final Map<Long, Optional<StoredCode>> byId = new HashMap<>();
    private final Map<Key, Optional<Long>> found = new HashMap<>();
    private final Set<Key> wantedKeys = new HashSet<>();
    private final Set<Long> wantedIds = new TreeSet<>();
    private final Map<Long, Integer> expectedClaims = new HashMap<>();
    private final Map<Long, Long> poolOfNewClaim = new LinkedHashMap<>();
    private final List<Long> redeemedOldClaims = new ArrayList<>();

    Shelf(Sql sql, Batches batches) {
        this.sql = sql;
        this.batches = batches;
    }

    void want(Lookup lookup, PoolState pool, String name) {
        Key key = new Key(lookup, pool.id(), name);
        if (!found.containsKey(key)) {
            wantedKeys.add(key);
        }
    }

    /** Asks for one more of the codes that follow the pool's cursor. */
    void wantNext(PoolState pool) {
        int count = expectedClaims.merge(pool.id(), 1, Integer::sum);
        if (count <= pool.counts().available()) {
            wantedIds.add(pool.cursor() + count);
        }
    }

    /** Reads all that is wanted, with one statement for each kind that is. */
    void load() {
        wantedIds.removeIf(byId::containsKey);
        if (!wantedIds.isEmpty()) {
            sql.each(BY_IDS, this::keep, Columns.of(wantedIds).number(id -> id).arguments());
            wantedIds.forEach(id -> byId.putIfAbsent(id, Optional.empty()));
            wantedIds.clear();
        }
        wantedKeys.stream().collect(Collectors.groupingBy(Key::lookup)).forEach(this::load);
        wantedKeys.clear();
    }

    @Nullable
    StoredCode find(Lookup lookup, PoolState pool, String name) {
        want(lookup, pool, name);
        load();
        return found.getOrDefault(new Key(lookup, pool.id(), name), Optional.empty())
                .map(this::known)
                .filter(code -> code.holding() != null || !batches.hasJustVoided(CodeIds.batchOf(code.id())))
                .orElse(null);
    }

    /** The first free code in import order, of a pool whose counters say that it has one. */
    StoredCode nextFree(PoolState pool) {
        int window = expectedClaims.getOrDefault(pool.id(), 1);
        long id = pool.cursor() + 1;
        while (true) {
            long batch = CodeIds.batchOf(id);
            boolean live = !batches.hasJustVoided(batch);
            if (live && !byId.containsKey(id)) {
                LongStream.range(id, id + window).forEach(wantedIds::add);
                load();
                window = Math.min(2 * window, MAX_WINDOW);
            }
            Optional<StoredCode> code = live ? byId.getOrDefault(id, Optional.empty()) : Optional.empty();
            if (code.isEmpty()) {
                id = CodeIds.of(batches.next(pool, batch), 1);
            } else if (code.get().holding() == null) {
                return code.get();
            } else {
                id++;
            }
        }
    }

    StoredCode claim(PoolState pool, StoredCode code, StoredCode.Holding holding) {
        poolOfNewClaim.put(code.id(), pool.id());
        if (holding.nth() != null) {
            found.put(new Key(Lookup.LATEST_OF_MEMBER, pool.id(), holding.member()), Optional.of(code.id()));
        }
        if (holding.reference() != null) {
            found.put(new Key(Lookup.BY_REFERENCE, pool.id(), holding.reference()), Optional.of(code.id()));
        }
        return replace(code.with(holding));
    }

    StoredCode redeem(StoredCode code, Instant now) {
        if (!poolOfNewClaim.containsKey(code.id())) {
            redeemedOldClaims.add(code.id());
        }
        return replace(code.with(code.held().redeemed(now)));
    }

    /** How many claims that are not stored yet are of the ids above {@code after} and up to {@code last}. */
    long newClaimsBetween(long after, long last) {
        return poolOfNewClaim.keySet().stream()
                .filter(id -> id > after && id <= last)
                .count();
    }

    void write(Writes writes, Instant now) {
        Columns<Map.Entry<Long, Long>> claims = Columns.of(poolOfNewClaim.entrySet())
                .number(Map.Entry::getKey)
                .number(Map.Entry::getValue)
                .text(claim -> known(claim.getKey()).held().member())
                .text(claim -> known(claim.getKey()).held().reference())
                .numberOrNull(claim -> known(claim.getKey()).held().nth())
                .text(claim -> known(claim.getKey()).held().redeemedAt());
        writes.addRows(INSERT_CLAIMS, claims, now);
        writes.addRows(REDEEM, Columns.of(redeemedOldClaims).number(id -> id), now);
    }

    private void load(Lookup lookup, List<Key> keys) {
        sql.each(
                lookup.query,
                row -> found.put(new Key(lookup, row.number("pool_id"), row.text("name")), Optional.of(keep(row))),
                Columns.of(keys).number(Key::pool).text(Key::name).arguments());
        keys.forEach(key -> found.putIfAbsent(key, Optional.empty()));
    }

    /** What is in memory already may be newer than the row. */
    private long keep(Row row) {
        StoredCode code = StoredCode.from(row);
        byId.putIfAbsent(code.id(), Optional.of(code));
        return code.id();
    }

    private StoredCode replace(StoredCode code) {
        byId.put(code.id(), Optional.of(code));
        return code;
    }

    private StoredCode known(long id) {
        return byId.getOrDefault(id, Optional.empty()).orElseThrow();
    }
}
