package dev.allot.kernel;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a PUT or PATCH does to one setting: leaves it, sets it, or (named, with no value) resets it. */
public record Change<T>(boolean named, @Nullable T value) {

    public static <T> Change<T> keep() {
        return new Change<>(false, null);
    }

    /** Null resets the setting. */
    public static <T> Change<T> to(@Nullable T value) {
        return new Change<>(true, value);
    }

    /** For a setting that has a default. */
    public T apply(T current, T byDefault) {
        if (!named) {
            return current;
        }
        return value == null ? byDefault : value;
    }

    /** For a setting that is absent by default. */
    public @Nullable T apply(@Nullable T current) {
        return named ? value : current;
    }

    /** Validates the new value, if there is one. */
    public void check(Consumer<T> check) {
        if (value != null) {
            check.accept(value);
        }
    }
}
