package dev.allot.matching;

import java.util.Locale;

/** Whether a match still holds its members. */
public enum MatchStatus {
    ACTIVE,
    ENDED,
    EXPIRED;

    private final String text = name().toLowerCase(Locale.ROOT);

    @Override
    public String toString() {
        return text;
    }
}
