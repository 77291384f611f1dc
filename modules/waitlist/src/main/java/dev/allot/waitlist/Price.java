package dev.allot.waitlist;

import dev.allot.kernel.Check;

/** What one seat costs. */
public record Price(long amount, String currency) {
    public Price {
        Check.amount("price.amount", amount);
        Check.name("price.currency", currency);
    }

    /** Saturates, so that a wallet refuses what would overflow. */
    public long of(long seats) {
        return amount > Long.MAX_VALUE / seats ? Long.MAX_VALUE : amount * seats;
    }
}
