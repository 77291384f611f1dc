/**
 * Matching: pairs and groups from a queue, by what each member is and wants.
 *
 * <p>Invariants: a member has at most one live ticket a queue; the members of an active match are exactly those
 * whose tickets point to it; no two compatible members both wait in a queue of pairs.
 *
 * <p>Locks: the queue's row, and nothing else. Tickets and matches change only under it.
 *
 * <p>Events, one for each member: {@code allot.matching.matched}, {@code ended}, {@code expired} and {@code
 * cancelled}, with a {@link dev.allot.matching.TicketNews} as their data.
 */
@NullMarked
package dev.allot.matching;

import org.jspecify.annotations.NullMarked;
