/** Bundles and bulk calls, whose steps are other routes. */
@NullMarked
package dev.allot.web.bundle;

import org.jspecify.annotations.NullMarked;
