package dev.allot.codes.internal.stock;

/** A Bloom filter of fixed size: it knows for sure when a key is new, and is wrong once in 500 at five million. */
final class KeyFilter {
    private static final int INDEX_BITS = 21;
    private static final int BITS_PER_KEY = 4;

    /** 16 MiB. All bits of a key lie in one word, so that it costs one cache miss. */
    private final long[] words = new long[1 << INDEX_BITS];

    /** Adds the key, and says whether it may have been added before. */
    boolean add(String key) {
        long hash = hash(key);
        long bits = 0;
        for (int i = 0; i < BITS_PER_KEY; i++) {
            bits |= 1L << ((hash >>> (6 * i)) & 63);
        }
        int index = (int) (hash >>> (Long.SIZE - INDEX_BITS));
        boolean seen = (words[index] & bits) == bits;
        words[index] |= bits;
        return seen;
    }

    /** String's own hash collides too often on short codes of letters and digits. */
    private static long hash(String key) {
        long hash = 0;
        for (int i = 0; i < key.length(); i++) {
            hash = (hash ^ key.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        hash *= 0x9E3779B97F4A7C15L;
        return hash ^ (hash >>> 32);
    }
}
