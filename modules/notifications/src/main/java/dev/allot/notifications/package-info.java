/**
 * Carries the feed outwards: to the JMS topic and to webhooks. Both are cursors over the feed's positions, run beside
 * the write path, and deliver at least once and in order.
 *
 * <p>Locks: the relay holds the cursor named {@code jms} while it sends. A webhook is leased instead, so no
 * transaction waits for an endpoint. Retention waits for the relay, and never for a webhook. Events: none.
 */
@NullMarked
package dev.allot.notifications;

import org.jspecify.annotations.NullMarked;
