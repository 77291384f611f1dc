/** Threads, deadlines and retention. */
@NullMarked
package dev.allot.kernel.internal.upkeep;

import org.jspecify.annotations.NullMarked;
