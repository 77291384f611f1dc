package dev.allot.kernel;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Turns rows into one array a column: the arguments of {@code unnest(?::bigint[], ?::text[], ...)}. */
public final class Columns<T> {
    private final Collection<T> rows;
    private final List<Object> arrays = new ArrayList<>();

    /** Reads one column of a row. */
    public interface Cell<T, V> {
        @Nullable
        V of(T row);
    }

    private Columns(Collection<T> rows) {
        this.rows = rows;
    }

    public static <T> Columns<T> of(Collection<T> rows) {
        return new Columns<>(rows);
    }

    /** Also for times, UUIDs and enums: the value's toString is sent, and the statement casts the array. */
    public Columns<T> text(Cell<T, ?> cell) {
        @Nullable String[] values = new String[rows.size()];
        Object last = null;
        int index = 0;
        for (T row : rows) {
            Object value = cell.of(row);
            // Most times in a batch are its one clock reading, and spelling a time is slow.
            values[index] =
                    index > 0 && Objects.equals(value, last) ? values[index - 1] : Objects.toString(value, null);
            last = value;
            index++;
        }
        arrays.add(values);
        return this;
    }

    public Columns<T> number(ToLongFunction<T> cell) {
        long[] values = new long[rows.size()];
        int index = 0;
        for (T row : rows) {
            values[index++] = cell.applyAsLong(row);
        }
        arrays.add(values);
        return this;
    }

    public Columns<T> numberOrNull(Cell<T, Long> cell) {
        return add(new Long[rows.size()], cell);
    }

    public Columns<T> flag(Cell<T, Boolean> cell) {
        return add(new Boolean[rows.size()], cell);
    }

    public Columns<T> bytes(Cell<T, byte[]> cell) {
        return add(new byte[rows.size()][], cell);
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public Object[] arguments() {
        return arrays.toArray();
    }

    private <V> Columns<T> add(@Nullable V[] values, Cell<T, V> cell) {
        int index = 0;
        for (T row : rows) {
            values[index++] = cell.of(row);
        }
        arrays.add(values);
        return this;
    }
}
