/** The feed over HTTP: as pages, and as server-sent events. */
@NullMarked
package dev.allot.web.event;

import org.jspecify.annotations.NullMarked;
