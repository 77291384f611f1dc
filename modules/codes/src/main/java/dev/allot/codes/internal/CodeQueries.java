package dev.allot.codes.internal;

import dev.allot.codes.Code;
import dev.allot.codes.CodeStatus;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import dev.allot.kernel.Sql;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists codes, without locks. Cursors hold ids, never codes. */
public final class CodeQueries {
    private static final String BATCHES = """
            SELECT id, size, voided_at IS NOT NULL AS voided FROM allot_codes.batch
            WHERE pool_id = ? AND id >= ? AND size > 0 ORDER BY id""";

    private static final String FREE = """
            SELECT c.id, c.code, c.spelling, NULL AS member FROM allot_codes.code c
            WHERE c.id > ? AND c.id <= ? AND (SELECT true FROM allot_codes.claim WHERE code_id = c.id) IS NULL
            ORDER BY c.id LIMIT ?""";

    private static final String HELD = """
            SELECT c.*, k.*
            FROM (SELECT * FROM allot_codes.claim
                  WHERE code_id > ? AND code_id <= ? AND (redeemed_at IS NULL AND ? OR redeemed_at IS NOT NULL AND ?)
                  ORDER BY code_id LIMIT ?) k
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c""";

    private static final String HELD_BY = """
            SELECT c.*, k.*
            FROM (SELECT * FROM allot_codes.claim
                  WHERE member = ? AND pool_id = ? AND code_id > ?
                    AND (redeemed_at IS NULL AND ? OR redeemed_at IS NOT NULL AND ?)
                  ORDER BY code_id LIMIT ?) k
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c""";

    private static final String OF_MEMBER = """
            SELECT p.name, c.*, k.*
            FROM (SELECT * FROM allot_codes.claim WHERE member = ? ORDER BY claimed_at DESC, code_id DESC LIMIT ?) k
            JOIN allot_codes.pool p ON p.id = k.pool_id
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c
            ORDER BY k.claimed_at DESC, k.code_id DESC""";

    private final Sql sql;

    public CodeQueries(Sql sql) {
        this.sql = sql;
    }

    /** Runs several statements, which must share a snapshot. */
    public Page<Code> codes(String name, @Nullable CodeStatus status, @Nullable String member, PageRequest page) {
        PoolState pool = new PoolQueries(sql).require(name);
        Set<CodeStatus> wanted = status == null ? Set.of(CodeStatus.values()) : Set.of(status);
        long after = page.afterNumber(0, 0);
        List<StoredCode> rows = member == null
                ? ofPool(pool, wanted, after, page.fetch())
                : sql.list(
                        HELD_BY,
                        StoredCode::from,
                        member,
                        pool.id(),
                        after,
                        wanted.contains(CodeStatus.CLAIMED),
                        wanted.contains(CodeStatus.REDEEMED),
                        page.fetch());
        List<StoredCode> sorted =
                rows.stream().sorted(Comparator.comparingLong(StoredCode::id)).toList();
        return Page.of(sorted, page, code -> List.of(code.id())).map(code -> code.view(name));
    }

    public List<Code> ofMember(String member, int limit) {
        return sql.list(OF_MEMBER, row -> StoredCode.from(row).view(row.text("name")), member, limit);
    }

    /** The first unclaimed codes with ids above {@code after} and up to {@code last}, voided or not. */
    List<StoredCode> free(long after, long last, int limit) {
        return sql.list(FREE, StoredCode::from, after, last, limit);
    }

    /** At least the first {@code limit} codes, if there are that many, in no order. */
    private List<StoredCode> ofPool(PoolState pool, Set<CodeStatus> wanted, long after, int limit) {
        boolean claimed = wanted.contains(CodeStatus.CLAIMED) && pool.counts().claimed() > 0;
        boolean redeemed = wanted.contains(CodeStatus.REDEEMED) && pool.counts().redeemed() > 0;
        List<CodeBatches.Stored> batches = sql.list(
                BATCHES,
                row -> new CodeBatches.Stored(row.number("id"), row.number("size"), row.flag("voided")),
                pool.id(),
                CodeIds.batchOf(after));
        List<StoredCode> rows = new ArrayList<>();
        for (int i = 0; i < batches.size() && rows.size() < limit; i++) {
            CodeBatches.Stored batch = batches.get(i);
            long from = Math.max(after, CodeIds.of(batch.id(), 0));
            long last = CodeIds.of(batch.id(), batch.size());
            if (claimed || redeemed) {
                rows.addAll(sql.list(HELD, StoredCode::from, from, last, claimed, redeemed, limit));
            }
            if (wanted.contains(CodeStatus.AVAILABLE) && !batch.voided() && pool.cursor() < last) {
                rows.addAll(free(Math.max(from, pool.cursor()), last, limit));
            }
        }
        return rows;
    }
}
