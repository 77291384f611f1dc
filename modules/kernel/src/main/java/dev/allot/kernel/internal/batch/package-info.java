/** One transaction of the write path: lock, load, decide, write. */
@NullMarked
package dev.allot.kernel.internal.batch;

import org.jspecify.annotations.NullMarked;
