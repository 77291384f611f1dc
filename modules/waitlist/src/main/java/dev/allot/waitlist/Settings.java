package dev.allot.waitlist;

import dev.allot.kernel.Check;
import dev.allot.kernel.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** All that an operator sets on a list. Times are kept to the microsecond, as the database keeps them. */
public record Settings(
        long capacity,
        Order order,
        Parties parties,
        @Nullable Duration offerTtl,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt,
        @Nullable Long maxWaiting,
        boolean paused,
        @Nullable Price price,
        boolean selfService) {
    private static final Instant YEAR_1900 = Instant.parse("1900-01-01T00:00:00Z");
    private static final Instant YEAR_10000 = Instant.parse("+10000-01-01T00:00:00Z");

    public Settings {
        Check.range("capacity", capacity, 0, Check.MAX_AMOUNT);
        if (maxWaiting != null) {
            Check.range("maxWaiting", maxWaiting, 0, Check.MAX_AMOUNT);
        }
        offerTtl =
                offerTtl == null ? null : Check.duration("offerTtl", offerTtl).truncatedTo(ChronoUnit.MICROS);
        opensAt = storable("opensAt", opensAt);
        closesAt = storable("closesAt", closesAt);
        if (opensAt != null && closesAt != null && closesAt.isBefore(opensAt)) {
            throw Problem.invalid("closesAt", "must not be before opensAt").exception();
        }
    }

    /** The defaults: first come, first served, always open and free of charge. */
    public static Settings ofCapacity(long capacity) {
        return new Settings(capacity, Order.FIFO, Parties.STRICT, null, null, null, null, false, null, false);
    }

    public Settings withCapacity(long capacity) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withOrder(Order order) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withParties(Parties parties) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withOfferTtl(@Nullable Duration offerTtl) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withWindow(@Nullable Instant opensAt, @Nullable Instant closesAt) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withMaxWaiting(@Nullable Long maxWaiting) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withPaused(boolean paused) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withPrice(@Nullable Price price) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    public Settings withSelfService(boolean selfService) {
        return new Settings(
                capacity, order, parties, offerTtl, opensAt, closesAt, maxWaiting, paused, price, selfService);
    }

    private static @Nullable Instant storable(String field, @Nullable Instant time) {
        if (time == null) {
            return null;
        }
        if (time.isBefore(YEAR_1900) || !time.isBefore(YEAR_10000)) {
            throw Problem.invalid(field, "must be a time in the years 1900 to 9999")
                    .exception();
        }
        return time.truncatedTo(ChronoUnit.MICROS);
    }
}
