package dev.allot.kernel;

import dev.allot.kernel.config.Variables;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The operator's {@code ALLOT_*} variables.
 *
 * @deprecated inject {@link Variables}
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester") // What replaces a call is an injected field.
public final class Env {
    private Env() {}

    public static Optional<String> text(String name) {
        return new Variables().text(name);
    }

    public static List<String> list(String name) {
        return new Variables().list(name);
    }

    public static int integer(String name, int byDefault, int least, int most) {
        return new Variables().integer(name, byDefault, least, most);
    }

    public static Duration duration(String name, Duration byDefault, Duration least) {
        return new Variables().duration(name, byDefault, least);
    }
}
