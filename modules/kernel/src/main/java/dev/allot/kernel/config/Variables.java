package dev.allot.kernel.config;

import dev.allot.kernel.Check;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** The operator's {@code ALLOT_*} variables. MicroProfile Config supplies them, and a blank one is unset. */
@ApplicationScoped
public class Variables {
    public Optional<String> text(String name) {
        // By class loader, since the connection pool asks on threads that belong to no application.
        Config config = ConfigProvider.getConfig(Variables.class.getClassLoader());
        // Raw, or a password with ${ in it would be taken for an expression.
        return Optional.ofNullable(config.getConfigValue(name).getRawValue()).filter(value -> !value.isBlank());
    }

    /** Comma-separated values. */
    public List<String> list(String name) {
        return Arrays.stream(text(name).orElse("").split(",", -1))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    public int integer(String name, int byDefault, int least, int most) {
        String text = text(name).orElse(Integer.toString(byDefault)).strip();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new IllegalArgumentException(name + " must be an integer from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    public Duration duration(String name, Duration byDefault, Duration least) {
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
