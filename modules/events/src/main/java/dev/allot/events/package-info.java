/**
 * Events: written with the change that they tell of, numbered once committed, and read as a feed.
 *
 * <p>Invariants: positions are consecutive, and the events of one locked row keep the order in which they happened.
 * Locks: the sequencer holds the one row of {@code allot_events.feed}; writers take no lock here.
 */
@NullMarked
package dev.allot.events;

import org.jspecify.annotations.NullMarked;
