/**
 * Code pools: unique codes that are handed out once, in the order in which they were added.
 *
 * <p>Invariants: a code has at most one claim and is redeemed at most once; a pool's counters equal its rows; no free
 * code lies behind the pool's cursor; no member holds more than {@code perMember}.
 *
 * <p>Locks: every command locks its pool's row. An import or generation holds the pool's advisory stock lock while
 * it copies, and locks the row only to publish; nothing waits for the stock lock while it holds a row.
 *
 * <p>Events, none of which holds a code: {@code allot.codes.claimed}, {@code redeemed}, {@code imported},
 * {@code generated}, {@code voided} and {@code low-stock}.
 */
@NullMarked
package dev.allot.codes;

import org.jspecify.annotations.NullMarked;
