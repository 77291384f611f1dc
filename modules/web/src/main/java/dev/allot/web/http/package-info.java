/** The HTTP core: one servlet, a table of routes, strict reading of requests, and the forms of answers. */
@NullMarked
package dev.allot.web.http;

import org.jspecify.annotations.NullMarked;
