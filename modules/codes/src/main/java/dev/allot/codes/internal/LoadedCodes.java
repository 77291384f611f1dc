package dev.allot.codes.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Columns;
import dev.allot.kernel.Writes;
import dev.allot.kernel.store.Overlay;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The codes that a write batch has read, with the claims and redemptions that it has made of them. */
final class LoadedCodes {
    /** Free codes read at once beyond those that were wanted. It grows with the claims that the batch has made. */
    private static final int READ_AHEAD = 16;

    private static final String INSERT_CLAIMS = """
            INSERT INTO allot_codes.claim (claimed_at, code_id, pool_id, member, reference, nth, redeemed_at)
            SELECT ?, * FROM unnest(?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::bigint[], ?::timestamptz[])""";

    private static final String REDEEM =
            "UPDATE allot_codes.claim SET redeemed_at = ? WHERE code_id = ANY (?::bigint[])";

    private final Batch batch;
    private final CodeBatches batches;
    private final Overlay<CodesLookups.Name, StoredCode> byCode;
    private final Overlay<CodesLookups.Name, StoredCode> byReference;
    private final Overlay<CodesLookups.Name, StoredCode> latestOfMember;
    private final Map<Long, StoredCode> byId = new HashMap<>();
    private final Set<Long> poolsClaimedFrom = new HashSet<>();
    private final Map<Long, Long> poolOfNewClaim = new LinkedHashMap<>();
    private final List<Long> redeemedOldClaims = new ArrayList<>();

    /** Codes that were free when they were read. The unread ones between two of them, in one batch, were not. */
    private final NavigableSet<Long> readAhead = new TreeSet<>();

    LoadedCodes(Batch batch, CodeBatches batches) {
        this.batch = batch;
        this.batches = batches;
        byCode = new Overlay<>(batch, CodesLookups.BY_CODE);
        byReference = new Overlay<>(batch, CodesLookups.BY_REFERENCE);
        latestOfMember = new Overlay<>(batch, CodesLookups.LATEST_OF_MEMBER);
    }

    @Nullable
    StoredCode byCode(PoolState pool, String code) {
        return current(byCode.get(new CodesLookups.Name(pool.id(), pool.keyOf(code))));
    }

    @Nullable
    StoredCode byReference(PoolState pool, String reference) {
        return current(byReference.get(new CodesLookups.Name(pool.id(), reference)));
    }

    @Nullable
    StoredCode latestOf(PoolState pool, String member) {
        return current(latestOfMember.get(new CodesLookups.Name(pool.id(), member)));
    }

    /** The first free code in import order, of a pool whose counters say that it has one. */
    StoredCode nextFree(PoolState pool) {
        PoolRow row = poolsClaimedFrom.add(pool.id()) ? batch.row(PoolRow.TABLE, pool.name()) : null;
        if (row != null) {
            batch.get(CodesLookups.NEXT, row.next()).forEach(this::keep);
        }
        long id = pool.cursor() + 1;
        while (true) {
            long codeBatch = CodeIds.batchOf(id);
            StoredCode code = batches.hasJustVoided(codeBatch) ? null : candidateFrom(id);
            if (code == null) {
                id = CodeIds.of(batches.next(pool, codeBatch), 1);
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
            latestOfMember.put(new CodesLookups.Name(pool.id(), holding.member()), code);
        }
        if (holding.reference() != null) {
            byReference.put(new CodesLookups.Name(pool.id(), holding.reference()), code);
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
    private @Nullable StoredCode candidateFrom(long id) {
        if (byId.containsKey(id)) {
            return byId.get(id);
        }
        long end = CodeIds.of(CodeIds.batchOf(id) + 1, 0);
        NavigableSet<Long> ahead = readAhead.subSet(id, true, end, false);
        if (ahead.isEmpty()) {
            int most = READ_AHEAD + poolOfNewClaim.size();
            new CodeQueries(batch.sql()).free(id - 1, end, most).forEach(code -> readAhead.add(keep(code)));
        }
        return ahead.isEmpty() ? null : known(ahead.first());
    }

    /** A code that was found, as the batch has left it. */
    private @Nullable StoredCode current(@Nullable StoredCode found) {
        StoredCode code = found == null ? null : known(keep(found));
        return code == null || (code.holding() == null && batches.hasJustVoided(CodeIds.batchOf(code.id())))
                ? null
                : code;
    }

    /** What is in memory already may be newer than the row. */
    private long keep(StoredCode code) {
        byId.putIfAbsent(code.id(), code);
        return code.id();
    }

    private StoredCode replace(StoredCode code) {
        byId.put(code.id(), code);
        return code;
    }

    private StoredCode known(long id) {
        return Objects.requireNonNull(byId.get(id));
    }
}
