/** The way in for reads, which give way to writes. */
@NullMarked
package dev.allot.kernel.read;

import org.jspecify.annotations.NullMarked;
