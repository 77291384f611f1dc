package dev.allot.access;

import java.util.Locale;

/** What an API key may do. Each role includes the ones before it. */
public enum Role {
    READ(1),
    APP(2),
    ADMIN(3);

    private final int rank;

    Role(int rank) {
        this.rank = rank;
    }

    public boolean includes(Role other) {
        return rank >= other.rank;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
