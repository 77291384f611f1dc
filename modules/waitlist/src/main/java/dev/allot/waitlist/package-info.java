/**
 * Waitlists: a number of seats, and the line for them.
 *
 * <p>Invariants: no more seats are taken than the capacity and an operator's overrides allow; no seat is free while
 * the rules would seat someone; a member has one entry a list. Whatever frees a seat promotes in the same transaction.
 *
 * <p>Locks: the list's row; the rows of the lists that a confirmed entry replaces; the wallets that pay or are
 * refunded.
 *
 * <p>Events, all {@code allot.waitlist.*}: {@code confirmed}, {@code waitlisted}, {@code promoted}, {@code accepted},
 * {@code offer-expired} and {@code left}.
 */
@NullMarked
package dev.allot.waitlist;

import org.jspecify.annotations.NullMarked;
