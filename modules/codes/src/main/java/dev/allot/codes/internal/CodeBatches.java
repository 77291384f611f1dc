package dev.allot.codes.internal;

import dev.allot.kernel.Columns;
import dev.allot.kernel.Sql;
import dev.allot.kernel.Writes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The imports and generations that a write batch reads, publishes and voids. */
final class CodeBatches {
    private static final String NEXT = """
            SELECT id FROM allot_codes.batch
            WHERE pool_id = ? AND id > ? AND size > 0 AND voided_at IS NULL ORDER BY id LIMIT 1""";

    private static final String FIND =
            "SELECT size, voided_at IS NOT NULL AS voided FROM allot_codes.batch WHERE pool_id = ? AND id = ?";

    private static final String COUNT_CLAIMS =
            "SELECT count(*) FROM allot_codes.claim WHERE code_id > ? AND code_id <= ?";

    private static final String INSERT = """
            INSERT INTO allot_codes.batch (created_at, pool_id, id, kind, size, created_by)
            SELECT ?, * FROM unnest(?::bigint[], ?::bigint[], ?::text[], ?::bigint[], ?::text[])""";

    private static final String VOID = """
            UPDATE allot_codes.batch b SET voided_at = ?
            FROM unnest(?::bigint[], ?::bigint[]) v (pool_id, id) WHERE b.pool_id = v.pool_id AND b.id = v.id""";

    record Stored(long id, long size, boolean voided) {}

    private record Published(long pool, long id, CodeBatchKind kind, long size, String actor) {}

    private final Sql sql;
    private final List<Published> published = new ArrayList<>();
    private final Map<Long, Long> poolOfVoided = new HashMap<>();

    CodeBatches(Sql sql) {
        this.sql = sql;
    }

    /** Finds a batch by the id that callers know. */
    Optional<Stored> find(PoolState pool, String name) {
        if (!name.matches("[1-9][0-9]{0,10}")) {
            return Optional.empty();
        }
        long id = Long.parseLong(name);
        return sql.first(
                FIND,
                row -> new Stored(id, row.number("size"), row.flag("voided") || hasJustVoided(id)),
                pool.id(),
                id);
    }

    /** The next batch with codes that was not voided before this transaction. */
    long next(PoolState pool, long after) {
        return sql.first(NEXT, row -> row.number("id"), pool.id(), after)
                .orElseThrow(() ->
                        new IllegalStateException("Code pool " + pool.id() + " counts free codes that it lacks."));
    }

    long storedClaimsBetween(long after, long last) {
        return sql.number(COUNT_CLAIMS, after, last);
    }

    boolean hasJustVoided(long id) {
        return poolOfVoided.containsKey(id);
    }

    void markVoided(PoolState pool, long id) {
        poolOfVoided.put(id, pool.id());
    }

    void publish(PoolState pool, long id, CodeBatchKind kind, long size, String actor) {
        published.add(new Published(pool.id(), id, kind, size, actor));
    }

    void write(Writes writes, Instant now) {
        Columns<Published> rows = Columns.of(published)
                .number(Published::pool)
                .number(Published::id)
                .text(Published::kind)
                .number(Published::size)
                .text(Published::actor);
        writes.addRows(INSERT, rows, now);
        writes.addRows(
                VOID,
                Columns.of(poolOfVoided.entrySet()).number(Map.Entry::getValue).number(Map.Entry::getKey),
                now);
    }
}
