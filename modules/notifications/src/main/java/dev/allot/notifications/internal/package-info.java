/** The JMS relay, and the storage, guard and delivery of webhooks. */
@NullMarked
package dev.allot.notifications.internal;

import org.jspecify.annotations.NullMarked;
