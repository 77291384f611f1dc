/**
 * The write path that every module shares.
 *
 * <p>A {@link dev.allot.kernel.Command} waits in a lane, joins whatever else waits there in one container-managed
 * transaction, and is answered after the commit. The transaction locks rows in {@link dev.allot.kernel.LockOrder},
 * loads, decides in arrival order and writes. Nothing kept in memory between transactions decides anything, so any
 * number of nodes may share one database.
 */
@NullMarked
package dev.allot.kernel;

import org.jspecify.annotations.NullMarked;
