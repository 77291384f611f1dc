/** The write path with nothing written, to warm a node up. */
@NullMarked
package dev.allot.kernel.rehearsal;

import org.jspecify.annotations.NullMarked;
