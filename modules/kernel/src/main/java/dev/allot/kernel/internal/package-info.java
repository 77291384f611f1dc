/** The write path's machinery: lanes, transactions, locks, retry and start-up. */
@NullMarked
package dev.allot.kernel.internal;

import org.jspecify.annotations.NullMarked;
