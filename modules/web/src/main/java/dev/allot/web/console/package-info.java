/** Serves the console's files. The console itself is pages over the public API, in {@code resources/console}. */
@NullMarked
package dev.allot.web.console;

import org.jspecify.annotations.NullMarked;
