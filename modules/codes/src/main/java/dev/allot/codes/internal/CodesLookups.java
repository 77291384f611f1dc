package dev.allot.codes.internal;

import dev.allot.codes.Claim;
import dev.allot.codes.Redeem;
import dev.allot.kernel.Batch;
import dev.allot.kernel.store.Lookup;
import org.jspecify.annotations.Nullable;

/** What a batch reads of pools, and which of it each kind of command wants. OFFSET 0 keeps a subquery a probe. */
public final class CodesLookups {
    /** A code, a reference or a member, in one pool. */
    record Name(long pool, String text) {}

    record Next(long cursor, long available) {}

    static final Lookup<String, Long> NEW_ID = Lookup.newIds(PoolRow.TABLE, "allot_codes.pool_id_seq");

    /** One of the codes that follow a cursor for each claim, held or not. They end with their import. */
    static final Lookup<Next, StoredCode> NEXT = new Lookup<Next, StoredCode>(
                    PoolRow.TABLE, """
            SELECT w.n, c.*, k.*
            FROM unnest(?::bigint[], ?::bigint[], ?::bigint[]) WITH ORDINALITY w (cursor, available, times, n)
            CROSS JOIN LATERAL (
                SELECT id, code, spelling FROM allot_codes.code
                WHERE id > w.cursor AND id <= w.cursor + least(w.times, w.available) OFFSET 0) c
            LEFT JOIN LATERAL (
                SELECT member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE code_id = c.id OFFSET 0) k ON true""", keys -> keys.number(Next::cursor).number(Next::available), StoredCode::from)
            .counted();

    static final Lookup<Name, StoredCode> BY_CODE = byName("""
            SELECT w.n, c.*, k.* FROM unnest(?::bigint[], ?::text[]) WITH ORDINALITY w (pool_id, name, n)
            CROSS JOIN LATERAL (
                SELECT id, code, spelling FROM allot_codes.code WHERE code = w.name AND pool_id = w.pool_id OFFSET 0) c
            CROSS JOIN LATERAL (
                SELECT voided_at FROM allot_codes.batch WHERE pool_id = w.pool_id AND id = c.id / 100000000 OFFSET 0) b
            LEFT JOIN LATERAL (
                SELECT member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE code_id = c.id OFFSET 0) k ON true
            WHERE b.voided_at IS NULL OR k.member IS NOT NULL""");

    static final Lookup<Name, StoredCode> BY_REFERENCE = byName("""
            SELECT w.n, c.*, k.* FROM unnest(?::bigint[], ?::text[]) WITH ORDINALITY w (pool_id, name, n)
            CROSS JOIN LATERAL (
                SELECT code_id, member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE reference = w.name AND pool_id = w.pool_id OFFSET 0) k
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c""");

    /** Only for pools that limit their members. */
    static final Lookup<Name, StoredCode> LATEST_OF_MEMBER = byName("""
            SELECT w.n, c.*, k.* FROM unnest(?::bigint[], ?::text[]) WITH ORDINALITY w (pool_id, name, n)
            CROSS JOIN LATERAL (
                SELECT code_id, member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE member = w.name AND pool_id = w.pool_id AND nth IS NOT NULL ORDER BY nth DESC LIMIT 1) k
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c""");

    private CodesLookups() {}

    public static void wantCreation(Batch batch, String pool) {
        if (batch.want(PoolRow.TABLE, pool) == null) {
            batch.want(NEW_ID, pool);
        }
    }

    public static void wantClaim(Batch batch, Claim claim) {
        PoolRow pool = wantMember(batch, claim.pool(), claim.member());
        if (pool != null && pool.available > 0) {
            batch.want(NEXT, pool.next());
        }
        if (pool != null && claim.reference() != null) {
            batch.want(BY_REFERENCE, new Name(pool.id, claim.reference()));
        }
    }

    public static void wantRedemption(Batch batch, Redeem redeem) {
        PoolRow pool = wantMember(batch, redeem.pool(), redeem.member());
        if (pool != null) {
            batch.want(BY_CODE, new Name(pool.id, pool.state().keyOf(redeem.code())));
        }
    }

    private static @Nullable PoolRow wantMember(Batch batch, String name, String member) {
        PoolRow pool = batch.want(PoolRow.TABLE, name);
        if (pool != null && pool.perMember != null) {
            batch.want(LATEST_OF_MEMBER, new Name(pool.id, member));
        }
        return pool;
    }

    private static Lookup<Name, StoredCode> byName(String query) {
        return new Lookup<>(
                PoolRow.TABLE, query, names -> names.number(Name::pool).text(Name::text), StoredCode::from);
    }
}
