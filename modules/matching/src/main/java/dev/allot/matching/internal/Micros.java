package dev.allot.matching.internal;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** Times and durations at the database's precision. */
final class Micros {
    private static final long PER_SECOND = 1_000_000;

    private Micros() {}

    static long of(Instant time) {
        return of(Duration.between(Instant.EPOCH, time));
    }

    static long of(Duration duration) {
        return TimeUnit.MICROSECONDS.convert(duration);
    }

    static Instant time(long micros) {
        return Instant.EPOCH.plus(duration(micros));
    }

    static Duration duration(long micros) {
        return Duration.ofSeconds(micros / PER_SECOND, micros % PER_SECOND * 1000);
    }
}
