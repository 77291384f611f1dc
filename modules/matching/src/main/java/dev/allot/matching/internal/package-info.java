/** The rules, the search and the SQL of matching. Not for other modules. */
@NullMarked
package dev.allot.matching.internal;

import org.jspecify.annotations.NullMarked;
