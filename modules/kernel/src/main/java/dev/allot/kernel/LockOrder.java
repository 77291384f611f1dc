package dev.allot.kernel;

/**
 * The one order in which a transaction waits for rows; within a kind, by ascending id. Idempotency keys come after
 * all of them, in one sorted insert.
 */
public enum LockOrder {
    WAITLIST,
    MATCH_QUEUE,
    CODE_POOL,
    WALLET
}
