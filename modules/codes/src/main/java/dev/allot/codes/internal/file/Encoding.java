package dev.allot.codes.internal.file;

import dev.allot.kernel.Problem;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The character set of a text file.
 *
 * @param assumed whether it is only the usual one for text that is not Unicode
 */
record Encoding(Charset charset, boolean assumed) {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** Other alphabets come out as signs, or as runs of accented letters, when they are read as Western. */
    private static final Pattern NOT_WESTERN = Pattern.compile("[^\\x00-\\x7f\\xc0-\\xff]|[\\xc0-\\xff]{3}");

    static Encoding of(Path file, byte[] head, @Nullable String named) throws IOException {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        String marked = markedIn(start);
        if (marked != null || named != null) {
            return new Encoding(charset(marked != null ? marked : Objects.requireNonNull(named)), false);
        }
        if (start.matches("(?s)([^\0]\0){2}.*")) {
            return new Encoding(StandardCharsets.UTF_16LE, false);
        }
        if (start.matches("(?s)(\0[^\0]){2}.*")) {
            return new Encoding(StandardCharsets.UTF_16BE, false);
        }
        if (start.chars().filter(c -> c == 0).count() > 2) {
            throw FileKind.foreign("binary data");
        }
        return isUtf8(file) ? new Encoding(StandardCharsets.UTF_8, false) : new Encoding(WESTERN, true);
    }

    /** Whether another character set would make more sense of this code. */
    boolean isDoubtfulFor(String code) {
        return assumed
                && !code.chars().allMatch(c -> c < 0x80)
                && NOT_WESTERN.matcher(code).find();
    }

    private static @Nullable String markedIn(String start) {
        if (start.startsWith("\377\376\0\0") || start.startsWith("\0\0\376\377")) {
            return "UTF-32";
        }
        if (start.startsWith("\377\376") || start.startsWith("\376\377")) {
            return "UTF-16";
        }
        return start.startsWith("\357\273\277") ? "UTF-8" : null;
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw Problem.invalid("encoding", "must name a character set, such as windows-1251 or Shift_JIS")
                    .exception();
        }
    }

    private static boolean isUtf8(Path file) throws IOException {
        try (Reader text = new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8.newDecoder())) {
            text.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
