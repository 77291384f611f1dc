/**
 * Wallets: integer amounts in an append-only, double-entry ledger.
 *
 * <p>Invariants: every transaction sums to zero; a balance equals its entries and lies between what is held and 2^53 -
 * 1; what is held equals the open holds; refunds never exceed their original; an item is owned once and paid once.
 *
 * <p>Locks: the wallet's row, last in the lock order. A refund, capture or release learns its wallet from its id.
 *
 * <p>Events: {@code allot.wallet.} credited, debited, unlocked, transferred, refunded, expired, held, captured,
 * released and hold-expired.
 */
@NullMarked
package dev.allot.wallet;

import org.jspecify.annotations.NullMarked;
