/**
 * The three servers of an embedded installation: {@link dev.allot.embedded.Postgres}, {@link dev.allot.embedded.Broker}
 * and {@link dev.allot.embedded.Payara}.
 *
 * <p>Each keeps its files in a folder of its own, which the caller must have to itself, and can be started again after
 * it was closed or killed. Secrets reach a child process through its environment or an owner-only file.
 */
@NullMarked
package dev.allot.embedded;

import org.jspecify.annotations.NullMarked;
