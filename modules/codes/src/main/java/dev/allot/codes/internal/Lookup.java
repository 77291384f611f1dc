package dev.allot.codes.internal;

/** The ways in which a command finds a code other than by id. Each is one index probe a name, and all have the same columns. */
enum Lookup {
    /** OFFSET 0, here and below, keeps a subquery a probe, whatever the planner believes of the table's size. */
    BY_CODE("""
            SELECT 'BY_CODE' AS lookup, w.pool_id, w.name, c.*, k.*
            FROM unnest(?::bigint[], ?::text[]) w (pool_id, name)
            CROSS JOIN LATERAL (
                SELECT id, code, spelling FROM allot_codes.code WHERE code = w.name AND pool_id = w.pool_id OFFSET 0) c
            CROSS JOIN LATERAL (
                SELECT voided_at FROM allot_codes.batch WHERE pool_id = w.pool_id AND id = c.id / 100000000 OFFSET 0) b
            LEFT JOIN LATERAL (
                SELECT member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE code_id = c.id OFFSET 0) k ON true
            WHERE b.voided_at IS NULL OR k.member IS NOT NULL"""),

    BY_REFERENCE("""
            SELECT 'BY_REFERENCE' AS lookup, w.pool_id, w.name, c.*,
                   k.member, k.reference, k.nth, k.claimed_at, k.redeemed_at
            FROM unnest(?::bigint[], ?::text[]) w (pool_id, name)
            CROSS JOIN LATERAL (
                SELECT code_id, member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE reference = w.name AND pool_id = w.pool_id OFFSET 0) k
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c"""),

    /** Only for pools that limit their members. */
    LATEST_OF_MEMBER("""
            SELECT 'LATEST_OF_MEMBER' AS lookup, w.pool_id, w.name, c.*,
                   k.member, k.reference, k.nth, k.claimed_at, k.redeemed_at
            FROM unnest(?::bigint[], ?::text[]) w (pool_id, name)
            CROSS JOIN LATERAL (
                SELECT code_id, member, reference, nth, claimed_at, redeemed_at FROM allot_codes.claim
                WHERE member = w.name AND pool_id = w.pool_id AND nth IS NOT NULL ORDER BY nth DESC LIMIT 1) k
            CROSS JOIN LATERAL (SELECT id, code, spelling FROM allot_codes.code WHERE id = k.code_id OFFSET 0) c""");

    final String query;

    Lookup(String query) {
        this.query = query;
    }
}
