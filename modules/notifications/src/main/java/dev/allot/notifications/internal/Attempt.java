package dev.allot.notifications.internal;

import java.time.Duration;

/**
 * What came of sending one event.
 *
 * @param status the endpoint's answer, or 0 if it gave none
 * @param error what to show the operator; never the endpoint's own words
 * @param retryAfter how long the endpoint asked to be left alone
 */
record Attempt(int status, String error, Duration retryAfter) {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);

    /** Events wait behind the one that failed, so an endpoint that is back must be noticed soon. */
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    private static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(1);
    private static final double JITTER = 0.2;

    static Attempt answered(int status, Duration retryAfter) {
        String hint = status / 100 == 3 ? " Redirects are not followed." : "";
        return new Attempt(status, "The endpoint answered " + status + "." + hint, retryAfter);
    }

    static Attempt unanswered(String error) {
        return new Attempt(0, error, Duration.ZERO);
    }

    boolean succeeded() {
        return status / 100 == 2;
    }

    /** The endpoint wants no more. */
    boolean isGone() {
        return status == 410;
    }

    /** @param chance from 0 to 1; spreads the attempts of webhooks that failed together */
    Duration pauseAfter(long earlierFailures, double chance) {
        long doubled = Math.min(FIRST_PAUSE.toMillis() << Math.min(earlierFailures, 20), LONGEST_PAUSE.toMillis());
        long asked = Math.min(retryAfter.toMillis(), LONGEST_RETRY_AFTER.toMillis());
        return Duration.ofMillis(Math.max(asked, Math.round(doubled * (1 + JITTER * chance))));
    }
}
