/** The rules of waitlists, their working state in a batch, and their SQL. */
@NullMarked
package dev.allot.waitlist.internal;

import org.jspecify.annotations.NullMarked;
