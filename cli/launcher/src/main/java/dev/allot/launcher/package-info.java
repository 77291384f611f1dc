/** The {@code allot} command. It exits with 0, with 1 for a broken invariant, and with 2 for any other failure. */
@NullMarked
package dev.allot.launcher;

import org.jspecify.annotations.NullMarked;
