/** The rules and the SQL of pools and claims. */
@NullMarked
package dev.allot.codes.internal;

import org.jspecify.annotations.NullMarked;
