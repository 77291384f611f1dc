package dev.allot.kernel;

import java.time.DateTimeException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The operator's {@code ALLOT_*} variables. A system property of the same name takes precedence. */
public final class Env {
    private Env() {}

    public static Optional<String> text(String name) {
        return Optional.ofNullable(System.getProperty(name, System.getenv(name)))
                .filter(value -> !value.isBlank());
    }

    /** Comma-separated values. */
    public static List<String> list(String name) {
        return Arrays.stream(text(name).orElse("").split(",", -1))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    public static int integer(String name, int byDefault, int least, int most) {
        String text = text(name).orElse(Integer.toString(byDefault)).strip();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new IllegalArgumentException(name + " must be an integer from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    public static Duration duration(String name, Duration byDefault, Duration least) {
        String complaint = name + " must be an ISO 8601 duration from " + least + " to P3650D";
        try {
            Duration value = text(name).map(Duration::parse).orElse(byDefault);
            if (value.compareTo(least) < 0 || value.compareTo(Check.MAX_DURATION) > 0) {
                throw new IllegalArgumentException(complaint);
            }
            return value;
        } catch (DateTimeException e) {
            throw new IllegalArgumentException(complaint, e);
        }
    }
}
