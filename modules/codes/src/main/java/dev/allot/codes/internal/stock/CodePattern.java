package dev.allot.codes.internal.stock;

import dev.allot.codes.Generation;
import dev.allot.kernel.Problem;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Draws codes of one pattern, uniformly, from a secure random source. */
final class CodePattern {
    private static final int HOLE = '#';
    private static final int BYTE_VALUES = 256;

    private final SecureRandom random = new SecureRandom();
    private final byte[] entropy = new byte[4096];
    private int used = entropy.length;

    private final int[] template;
    private final int[] alphabet;
    private final UnaryOperator<String> keyOf;

    /** Characters that the pool takes for the same, by {@code keyOf}, count as one. */
    CodePattern(Generation generation, UnaryOperator<String> keyOf) {
        this.keyOf = keyOf;
        template = generation.pattern().codePoints().toArray();
        Map<String, Integer> distinct = new LinkedHashMap<>();
        for (int point : generation.alphabet().codePoints().toArray()) {
            String key = keyOf.apply(Character.toString(point));
            if (key.codePointCount(0, key.length()) > 1) {
                throw Problem.invalid(
                                "alphabet",
                                "must not contain a letter whose capital is two letters, as this pool ignores case")
                        .exception();
            }
            distinct.putIfAbsent(key, point);
        }
        alphabet = distinct.values().stream().mapToInt(Integer::intValue).toArray();
    }

    /** How many different codes there are. */
    BigInteger room() {
        return BigInteger.valueOf(alphabet.length).pow((int)
                Arrays.stream(template).filter(point -> point == HOLE).count());
    }

    String draw() {
        StringBuilder code = new StringBuilder(template.length);
        for (int point : template) {
            code.appendCodePoint(point == HOLE ? alphabet[below(alphabet.length)] : point);
        }
        return code.toString();
    }

    /** A PostgreSQL regular expression for the keys of this pattern's codes. */
    String regex() {
        String hole = Arrays.stream(alphabet).mapToObj(this::escapedKey).collect(Collectors.joining("", "[", "]"));
        return Arrays.stream(template)
                .mapToObj(point -> point == HOLE ? hole : escapedKey(point))
                .collect(Collectors.joining("", "^", "$"));
    }

    private String escapedKey(int point) {
        return keyOf.apply(Character.toString(point))
                .codePoints()
                .mapToObj(part -> "\\U" + HexFormat.of().toHexDigits(part))
                .collect(Collectors.joining());
    }

    /** One call to the source for each character would cost more than storing the code. */
    private int below(int bound) {
        int unbiased = BYTE_VALUES - BYTE_VALUES % bound;
        while (true) {
            if (used == entropy.length) {
                random.nextBytes(entropy);
                used = 0;
            }
            int value = Byte.toUnsignedInt(entropy[used++]);
            if (value < unbiased) {
                return value % bound;
            }
        }
    }
}
