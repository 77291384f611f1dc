package dev.allot.codes.internal.stock;

import dev.allot.codes.LineProblem;
import dev.allot.codes.internal.CodeIds;
import dev.allot.codes.internal.PoolState;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stores codes under consecutive ids, a chunk at a time, and leaves out those that the pool has.
 *
 * <p>Duplicates are looked up before each COPY. Letting the unique index find them would abort the transaction and
 * write the code to PostgreSQL's log.
 */
final class Loader implements AutoCloseable {
    private static final int CHUNK = 5000;

    /** Reading this many stored codes into the filter costs about as much as looking one up. */
    private static final int READS_PER_LOOKUP = 8;

    private static final String FIND = """
            SELECT w.code, c.id FROM unnest(?::text[]) w (code)
            CROSS JOIN LATERAL (SELECT id FROM allot_codes.code WHERE code = w.code AND pool_id = ? OFFSET 0) c""";

    /** The batch being loaded has no row yet. */
    private static final String DECLARE_KEYS = """
            DECLARE stored_keys NO SCROLL CURSOR FOR
            SELECT c.code
            FROM (SELECT id FROM allot_codes.batch WHERE pool_id = ? UNION ALL SELECT ?) b
            CROSS JOIN LATERAL (
                SELECT code FROM allot_codes.code
                WHERE id > b.id * 100000000 AND id < (b.id + 1) * 100000000 OFFSET 0) c""";

    private record Pending(String key, String spelling, long line) {}

    private final Sql sql;
    private final PoolState pool;
    private final long batch;
    private final Consumer<LineProblem> duplicates;
    private final CodeCopy copy;
    private final Map<String, Pending> chunk = new LinkedHashMap<>();
    private @Nullable KeyFilter filter;
    private long lookups;
    private long stored;

    Loader(Sql sql, PoolState pool, long batch, Consumer<LineProblem> duplicates) {
        this.sql = sql;
        this.pool = pool;
        this.batch = batch;
        this.duplicates = duplicates;
        copy = new CodeCopy(sql, pool.id());
        // A plan made while the table was small must still use its index when millions of rows have arrived.
        sql.execute("SET LOCAL enable_seqscan = off; SET LOCAL jit = off");
    }

    void add(String code, long line) {
        String key = pool.keyOf(code);
        if (chunk.putIfAbsent(key, new Pending(key, code, line)) != null) {
            duplicate(line, batch);
        } else if (chunk.size() == CHUNK) {
            flush();
        }
    }

    /** Stores what is pending, and returns how many codes have been stored in all. */
    long finish() {
        flush();
        copy.await();
        return stored;
    }

    /** The connection cannot roll back while a COPY is open. */
    @Override
    public void close() {
        copy.await();
    }

    private void flush() {
        String[] doubtful = chunk.keySet().stream()
                .filter(key -> filter == null || filter.add(key))
                .toArray(String[]::new);
        copy.await();
        if (doubtful.length > 0) {
            sql.each(FIND, this::drop, doubtful, pool.id());
            lookups += doubtful.length;
        }
        for (Pending code : chunk.values()) {
            copy.add(CodeIds.of(batch, ++stored), code.key(), code.spelling());
        }
        chunk.clear();
        copy.send();
        if (filter == null && lookups >= Math.max(CHUNK, pool.view().total() / READS_PER_LOOKUP)) {
            filter = filterOfStoredKeys();
        }
    }

    private void drop(Row found) {
        Pending code = Objects.requireNonNull(chunk.remove(found.text("code")));
        duplicate(code.line(), CodeIds.batchOf(found.number("id")));
    }

    private void duplicate(long line, long firstBatch) {
        String reason = firstBatch == batch ? "duplicate of an earlier line" : "duplicate of a code that the pool has";
        duplicates.accept(new LineProblem(line, reason));
    }

    /** A large load pays for one read of the pool, and then looks up next to nothing. */
    private KeyFilter filterOfStoredKeys() {
        copy.await();
        KeyFilter keys = new KeyFilter();
        sql.execute(DECLARE_KEYS, pool.id(), batch);
        List<String> some;
        do {
            some = sql.list("FETCH 20000 FROM stored_keys", row -> row.text("code"));
            some.forEach(keys::add);
        } while (!some.isEmpty());
        sql.execute("CLOSE stored_keys");
        return keys;
    }
}
