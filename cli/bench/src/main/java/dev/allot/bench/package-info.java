/**
 * {@code allot bench}: measures a throw-away installation with wrk, beside hand-written SQL run by pgbench on the same
 * PostgreSQL. {@code Meter} makes and checks one run; each {@code Section} turns runs into rows of the report.
 */
@NullMarked
package dev.allot.bench;

import org.jspecify.annotations.NullMarked;
