package dev.allot.codes.internal;

/** How many of a pool's codes have each status. */
record Counts(long available, long claimed, long redeemed) {
    static final Counts NONE = new Counts(0, 0, 0);

    long total() {
        return available + claimed + redeemed;
    }

    Counts plusAvailable(long added) {
        return new Counts(available + added, claimed, redeemed);
    }

    Counts afterClaim() {
        return new Counts(available - 1, claimed + 1, redeemed);
    }

    Counts afterRedemption() {
        return new Counts(available, claimed - 1, redeemed + 1);
    }
}
