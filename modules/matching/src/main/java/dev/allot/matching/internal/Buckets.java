package dev.allot.matching.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns "is this number in that range?" into "do they share a word?", which an inverted index can answer.
 *
 * <p>Numbers are the leaves of a four-way tree, in order. A number has the 16 nodes above it, and a range has the
 * fewest nodes that cover it. A leaf is a 32-bit float: numbers that differ beyond the seventh digit may share one,
 * which can add a candidate but never hides one.
 */
final class Buckets {
    private static final int BITS = 32;
    private static final int BITS_A_LEVEL = 2;

    private Buckets() {}

    static List<String> around(BigDecimal number) {
        long leaf = leaf(number);
        List<String> nodes = new ArrayList<>();
        for (int shift = 0; shift < BITS; shift += BITS_A_LEVEL) {
            nodes.add(node(leaf, shift));
        }
        return nodes;
    }

    static List<String> covering(Want.Range range) {
        List<String> nodes = new ArrayList<>();
        long end = leaf(range.max()) + 1;
        long from = leaf(range.min());
        while (from < end) {
            int widest =
                    Math.min(Long.numberOfTrailingZeros(from), Long.SIZE - 1 - Long.numberOfLeadingZeros(end - from));
            int shift = Math.min(widest, BITS - 1) / BITS_A_LEVEL * BITS_A_LEVEL;
            nodes.add(node(from, shift));
            from += 1L << shift;
        }
        return nodes;
    }

    private static long leaf(BigDecimal number) {
        float rounded = (float) number.doubleValue();
        long magnitude = Float.floatToIntBits(Math.abs(rounded));
        return (1L << (BITS - 1)) + (rounded < 0 ? -magnitude : magnitude);
    }

    /** The leading one tells the levels apart. */
    private static String node(long leaf, int shift) {
        return Long.toString(((1L << BITS) | leaf) >> shift, Character.MAX_RADIX);
    }
}
