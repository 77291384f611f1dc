/** What the subcommands of {@code allot} share: the data folder's layout, and a small client for a running Allot. */
@NullMarked
package dev.allot.client;

import org.jspecify.annotations.NullMarked;
