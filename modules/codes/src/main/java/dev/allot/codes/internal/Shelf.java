package dev.allot.codes.internal;

import dev.allot.kernel.Columns;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import dev.allot.kernel.Writes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The codes that a write batch has read, with the claims and redemptions that it has made of them. */
final class Shelf {
    /** It has the columns of a {@link Lookup}, so that one statement can join it to them. */
    private static final String BY_IDS = """
            SELECT NULL AS lookup, NULL::bigint AS pool_id, NULL AS name, c.*, k.*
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

    /** Codes that were free when they were read. The unread ones between two of them, in one batch, were not. */
    private final NavigableSet<Long> readAhead = new TreeSet<>();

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

    /** Reads all that is wanted, with one statement. */
    void load() {
        List<String> queries = new ArrayList<>();
        List<Object> arguments = new ArrayList<>();
        wantedIds.removeIf(byId::containsKey);
        if (!wantedIds.isEmpty()) {
            queries.add(BY_IDS);
            Collections.addAll(arguments, Columns.of(wantedIds).number(id -> id).arguments());
        }
        for (Lookup lookup : Lookup.values()) {
            List<Key> keys =
                    wantedKeys.stream().filter(key -> key.lookup() == lookup).toList();
            if (!keys.isEmpty()) {
                queries.add(lookup.query);
                Collections.addAll(
                        arguments,
                        Columns.of(keys).number(Key::pool).text(Key::name).arguments());
            }
        }
        if (!queries.isEmpty()) {
            sql.each(String.join("\nUNION ALL\n", queries), this::keepFound, arguments.toArray());
        }
        wantedIds.forEach(id -> byId.putIfAbsent(id, Optional.empty()));
        wantedKeys.forEach(key -> found.putIfAbsent(key, Optional.empty()));
        wantedIds.clear();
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
        long id = pool.cursor() + 1;
        while (true) {
            long batch = CodeIds.batchOf(id);
            StoredCode code = batches.hasJustVoided(batch) ? null : candidateFrom(pool, id);
            if (code == null) {
                id = CodeIds.of(batches.next(pool, batch), 1);
            } else if (code.holding() == null) {
                return code;
            } else {
                id = code.id() + 1;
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

    /**
     * The first code of this id's batch, from the id on, that may be free. The database steps over those that were
     * redeemed without a claim, since there can be millions in a row.
     */
    private @Nullable StoredCode candidateFrom(PoolState pool, long id) {
        if (byId.containsKey(id)) {
            return byId.get(id).orElse(null);
        }
        long end = CodeIds.of(CodeIds.batchOf(id) + 1, 0);
        NavigableSet<Long> ahead = readAhead.subSet(id, true, end, false);
        if (ahead.isEmpty()) {
            int most = expectedClaims.getOrDefault(pool.id(), 1) + poolOfNewClaim.size();
            new CodeQueries(sql).free(id - 1, end, most).forEach(code -> readAhead.add(keep(code)));
        }
        return ahead.isEmpty() ? null : known(ahead.first());
    }

    private void keepFound(Row row) {
        long id = keep(StoredCode.from(row));
        String lookup = row.textOrNull("lookup");
        if (lookup != null) {
            found.put(new Key(Lookup.valueOf(lookup), row.number("pool_id"), row.text("name")), Optional.of(id));
        }
    }

    /** What is in memory already may be newer than the row. */
    private long keep(StoredCode code) {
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
