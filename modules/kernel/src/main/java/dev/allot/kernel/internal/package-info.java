/** Starts the kernel. The packages below are its parts. */
@NullMarked
package dev.allot.kernel.internal;

import org.jspecify.annotations.NullMarked;
