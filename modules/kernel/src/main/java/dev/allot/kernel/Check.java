package dev.allot.kernel;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The bounds on what callers send. Each method returns its value or throws {@code invalid-request}. */
public final class Check {
    /** The largest integer that every JSON reader holds exactly. */
    public static final long MAX_AMOUNT = (1L << 53) - 1;

    public static final int MAX_NAME_LENGTH = 200;
    public static final int MAX_NOTE_LENGTH = 1000;

    /** Keeps every deadline far inside what the database can store. */
    public static final Duration MAX_DURATION = Duration.ofDays(3650);

    private Check() {}

    /** A list, queue, wallet, pool, member, item, reference, code or idempotency key. */
    public static String name(String field, String value) {
        String complaint = nameComplaint(value);
        if (complaint != null) {
            throw Problem.invalid(field, complaint).exception();
        }
        return value;
    }

    public static void optionalName(String field, @Nullable String value) {
        if (value != null) {
            name(field, value);
        }
    }

    /** What is wrong with a name, without quoting it, or null if nothing is. */
    public static @Nullable String nameComplaint(String value) {
        if (value.isEmpty() || value.codePointCount(0, value.length()) > MAX_NAME_LENGTH) {
            return "must have 1 to " + MAX_NAME_LENGTH + " characters";
        }
        if (value.equals(".") || value.equals("..")) {
            return "must not be '.' or '..'";
        }
        return isPlain(value, "") ? null : "must not contain a control character or a lone surrogate";
    }

    /** Free text such as a note or a reason, which may have tabs and line breaks. */
    public static void note(String field, @Nullable String value) {
        if (value == null) {
            return;
        }
        if (value.codePointCount(0, value.length()) > MAX_NOTE_LENGTH) {
            throw Problem.invalid(field, "must have at most " + MAX_NOTE_LENGTH + " characters")
                    .exception();
        }
        if (!isPlain(value, "\t\r\n")) {
            throw Problem.invalid(field, "must not contain a control character or a lone surrogate")
                    .exception();
        }
    }

    public static long amount(String field, long value) {
        return range(field, value, 1, MAX_AMOUNT);
    }

    public static long range(String field, long value, long least, long most) {
        if (value < least || value > most) {
            throw Problem.invalid(field, "must be an integer from " + least + " to " + most)
                    .exception();
        }
        return value;
    }

    /** A time to live: at least a millisecond and at most {@link #MAX_DURATION}. */
    public static Duration duration(String field, Duration value) {
        if (value.compareTo(Duration.ofMillis(1)) < 0 || value.compareTo(MAX_DURATION) > 0) {
            throw Problem.invalid(field, "must be a duration from PT0.001S to P3650D")
                    .exception();
        }
        return value;
    }

    private static boolean isPlain(String value, String allowedControls) {
        for (int i = 0; i < value.length(); ) {
            int point = value.codePointAt(i);
            boolean loneSurrogate = point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
            if (loneSurrogate || (Character.isISOControl(point) && allowedControls.indexOf(point) < 0)) {
                return false;
            }
            i += Character.charCount(point);
        }
        return true;
    }
}
