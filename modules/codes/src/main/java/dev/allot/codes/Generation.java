package dev.allot.codes;

import dev.allot.kernel.Check;
import dev.allot.kernel.Problem;

/**
 * Asks for random codes.
 *
 * @param pattern text in which each {@code #} stands for one character of the alphabet
 */
public record Generation(long count, String pattern, String alphabet) {
    public static final long MAX_COUNT = 10_000_000;
    public static final String DEFAULT_PATTERN = "####-####-####";

    /** Digits and capitals without 0, O, 1, I and L, which people mistake for each other. */
    public static final String DEFAULT_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    public Generation {
        Check.range("count", count, 1, MAX_COUNT);
        Check.name("pattern", pattern);
        if (!pattern.equals(pattern.strip())) {
            throw Problem.invalid("pattern", "must not start or end with a space")
                    .exception();
        }
        Check.name("alphabet", alphabet);
        if (alphabet.codePoints().anyMatch(point -> Character.isSpaceChar(point) || point == '.')) {
            throw Problem.invalid("alphabet", "must not contain a space or a full stop")
                    .exception();
        }
        if (alphabet.codePoints().distinct().count() != alphabet.codePoints().count()) {
            throw Problem.invalid("alphabet", "must not repeat a character").exception();
        }
    }
}
