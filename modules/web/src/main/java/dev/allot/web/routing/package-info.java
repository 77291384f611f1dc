/** The table of routes, and a request as its route reads it. */
@NullMarked
package dev.allot.web.routing;

import org.jspecify.annotations.NullMarked;
