/** The sequencer, the feed's SQL and its retention. */
@NullMarked
package dev.allot.events.internal;

import org.jspecify.annotations.NullMarked;
