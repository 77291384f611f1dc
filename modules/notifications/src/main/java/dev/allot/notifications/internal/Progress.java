package dev.allot.notifications.internal;

import dev.allot.notifications.Webhook;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How far a webhook has got in the feed, and what holds it up. */
public record Progress(
        long position,
        @Nullable Instant lastDeliveredAt,
        long failures,
        @Nullable String lastError,
        @Nullable Instant retryAt,
        @Nullable String disabledReason) {

    static Progress startingAfter(long position) {
        return new Progress(position, null, 0, null, null, null);
    }

    /** Moves on with a clean record. */
    Progress passed(long next) {
        return new Progress(Math.max(position, next), lastDeliveredAt, 0, null, null, null);
    }

    /** Moves past events that the webhook does not want. */
    Progress skipped(long next) {
        return new Progress(next, lastDeliveredAt, failures, lastError, retryAt, null);
    }

    Progress delivered(long next, Instant now) {
        return new Progress(next, now, 0, null, null, null);
    }

    Progress failed(String error, Instant nextAttempt) {
        return new Progress(position, lastDeliveredAt, failures + 1, error, nextAttempt, null);
    }

    Progress disabled(String reason, String error) {
        return new Progress(position, lastDeliveredAt, failures, error, null, reason);
    }

    Webhook.Status status() {
        if (disabledReason != null) {
            return Webhook.Status.DISABLED;
        }
        return failures > 0 ? Webhook.Status.FAILING : Webhook.Status.ACTIVE;
    }
}
