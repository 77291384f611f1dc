/** The routes of webhooks. */
@NullMarked
package dev.allot.web.webhook;

import org.jspecify.annotations.NullMarked;
