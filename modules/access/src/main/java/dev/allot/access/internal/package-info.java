/** The keys' SQL and cache. */
@NullMarked
package dev.allot.access.internal;

import org.jspecify.annotations.NullMarked;
