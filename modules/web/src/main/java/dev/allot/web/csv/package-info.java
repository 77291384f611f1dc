/** Collections as CSV. */
@NullMarked
package dev.allot.web.csv;

import org.jspecify.annotations.NullMarked;
