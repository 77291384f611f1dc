package dev.allot.kernel;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One page of a collection, in key order. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** Cuts up to {@link PageRequest#fetch} rows to a page, whose cursor is the last row's key. */
    public static <T> Page<T> of(List<T> rows, PageRequest request, Function<T, List<?>> key) {
        if (rows.size() <= request.limit()) {
            return new Page<>(rows, null);
        }
        List<T> items = List.copyOf(rows.subList(0, request.limit()));
        return new Page<>(items, cursor(key.apply(items.get(items.size() - 1))));
    }

    /** The cursor that {@link PageRequest#afterText} and {@link PageRequest#afterNumber} read back. */
    public static String cursor(List<?> key) {
        String joined = key.stream().map(String::valueOf).collect(Collectors.joining(PageRequest.SEPARATOR));
        return Base64.getUrlEncoder().withoutPadding().encodeToString(joined.getBytes(StandardCharsets.UTF_8));
    }

    public <U> Page<U> map(Function<T, U> view) {
        return new Page<>(items.stream().map(view).toList(), next);
    }
}
