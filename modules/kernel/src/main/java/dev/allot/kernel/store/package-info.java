/** What a module with locked rows is built from: its EJB, and the reads that its commands declare. */
@NullMarked
package dev.allot.kernel.store;

import org.jspecify.annotations.NullMarked;
