/** The routes under {@code /v1/waitlists}. */
@NullMarked
package dev.allot.web.waitlist;

import org.jspecify.annotations.NullMarked;
