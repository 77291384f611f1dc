/** Which requests share a transaction, in which order, and what follows its failure. */
@NullMarked
package dev.allot.kernel.internal.lane;

import org.jspecify.annotations.NullMarked;
