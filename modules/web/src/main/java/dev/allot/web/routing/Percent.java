package dev.allot.web.routing;

import dev.allot.kernel.Problem;
import dev.allot.web.body.Fields;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Strict percent-decoding. URLDecoder would turn bad UTF-8 into replacement characters, and so two names into one. */
final class Percent {
    private Percent() {}

    static String decode(String field, String text) {
        if (isPlain(text)) {
            return text;
        }
        ByteBuffer bytes = ByteBuffer.allocate(text.length());
        try {
            int index = 0;
            while (index < text.length()) {
                char next = text.charAt(index);
                if (next > 0xFF) {
                    throw new IllegalArgumentException("not a byte");
                }
                // The container hands unescaped bytes over as ISO 8859-1.
                bytes.put((byte) (next == '%' ? HexFormat.fromHexDigits(text, index + 1, index + 3) : next));
                index += next == '%' ? 3 : 1;
            }
            return StandardCharsets.UTF_8.newDecoder().decode(bytes.flip()).toString();
        } catch (IllegalArgumentException | IndexOutOfBoundsException | CharacterCodingException e) {
            throw Problem.invalid(field, "must be percent-encoded UTF-8").exception();
        }
    }

    /** The parameters of a query string, in which a plus stands for a space. */
    static Map<String, List<String>> query(@Nullable String query, Set<String> known) {
        if (query == null || query.isEmpty()) {
            return Map.of();
        }
        Map<String, List<String>> parameters = new TreeMap<>();
        for (String pair : query.replace('+', ' ').split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = decode("a parameter's name", parts[0]);
            if (!known.contains(name) && !known.contains("*")) {
                throw Problem.invalid(Fields.shortened(name), "is not a parameter of this route")
                        .exception();
            }
            String value = parts.length == 1 ? "" : decode(name, parts[1]);
            if (value.indexOf(0) >= 0) {
                throw Problem.invalid(name, "must not contain a control character")
                        .exception();
            }
            parameters.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
        }
        return parameters;
    }

    private static boolean isPlain(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) == '%' || text.charAt(index) > 0x7F) {
                return false;
            }
        }
        return true;
    }
}
