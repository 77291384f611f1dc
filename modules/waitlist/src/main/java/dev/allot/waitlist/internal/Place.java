package dev.allot.waitlist.internal;

import java.util.Arrays;
import java.util.HexFormat;

/** A sort key in a line. It is one byte string, so that a stretch of the line is a plain range of one index. */
record Place(byte[] bytes) implements Comparable<Place> {
    /** Before every entry. */
    static final Place START = new Place(new byte[0]);

    @Override
    public int compareTo(Place other) {
        return Arrays.compareUnsigned(bytes, other.bytes);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Place place && Arrays.equals(bytes, place.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }
}
