/** The connection pool, transactions and migrations. */
@NullMarked
package dev.allot.kernel.internal.database;

import org.jspecify.annotations.NullMarked;
