package dev.allot.web.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.allot.kernel.Problem;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Limits how often each member may call this node: a steady rate, of which ten seconds' worth may come at once. */
final class MemberRate {
    private static final Duration BURST = Duration.ofSeconds(10);

    /** Some tens of megabytes at worst. Beyond it the least active are forgotten, which only lets them in sooner. */
    static final int MAX_MEMBERS = 100_000;

    private final int perSecond;
    private final long nanosEach;
    private final LongSupplier nanoTime;

    /** For each member, the time by which the calls that they have made will have been earned. */
    private final Cache<String, AtomicLong> earnedAt;

    MemberRate(int perSecond, LongSupplier nanoTime) {
        this.perSecond = perSecond;
        this.nanosEach = TimeUnit.SECONDS.toNanos(1) / perSecond;
        this.nanoTime = nanoTime;
        this.earnedAt = Caffeine.newBuilder()
                .maximumSize(MAX_MEMBERS)
                .expireAfterAccess(BURST)
                .ticker(nanoTime::getAsLong)
                .executor(Runnable::run)
                .build();
    }

    /** Counts a call, unless it is one too many. A refused call costs nothing, so the next second always has room. */
    boolean admits(String member) {
        long now = nanoTime.getAsLong();
        AtomicLong earned = earnedAt.get(member, name -> new AtomicLong(now));
        while (true) {
            long before = earned.get();
            long owed = Math.max(0, before - now) + nanosEach;
            if (owed > BURST.toNanos()) {
                return false;
            }
            if (earned.compareAndSet(before, now + owed)) {
                return true;
            }
        }
    }

    Problem refusal() {
        return Problem.of(429, "rate-limited", "A member may make " + perSecond + " requests a second.");
    }

    long remembered() {
        earnedAt.cleanUp();
        return earnedAt.estimatedSize();
    }
}
