/** The servlet, and each exchange from its arrival to its answer. */
@NullMarked
package dev.allot.web.http;

import org.jspecify.annotations.NullMarked;
