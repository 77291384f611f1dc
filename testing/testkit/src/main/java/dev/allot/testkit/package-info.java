/** Runs the kernel's batches on a real PostgreSQL without an application server, so that module tests are quick. */
@NullMarked
package dev.allot.testkit;

import org.jspecify.annotations.NullMarked;
