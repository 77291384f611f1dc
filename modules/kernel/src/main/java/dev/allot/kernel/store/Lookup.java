package dev.allot.kernel.store;

import dev.allot.kernel.Columns;
import dev.allot.kernel.LockTable;
import dev.allot.kernel.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A read of many keys with one statement. Its query unnests one array for each of a key's columns {@code WITH
 * ORDINALITY}, and returns that as the column {@code n}, with any number of rows for a key.
 *
 * <p>Make each probe a lateral subquery with a limit. PostgreSQL can then only run it as one index probe a key, however
 * empty the table was when it made its plan.
 */
public final class Lookup<K, V> {
    private final LockTable<?> table;
    private final String query;
    private final UnaryOperator<Columns<K>> columns;
    private final Function<Row, V> value;
    private final boolean counted;

    /** @param table whose lock keeps the rows from changing */
    public Lookup(LockTable<?> table, String query, UnaryOperator<Columns<K>> columns, Function<Row, V> value) {
        this(table, query, columns, value, false);
    }

    private Lookup(
            LockTable<?> table,
            String query,
            UnaryOperator<Columns<K>> columns,
            Function<Row, V> value,
            boolean counted) {
        this.table = table;
        this.query = query;
        this.columns = columns;
        this.value = value;
        this.counted = counted;
    }

    /** Draws an id for each name that is to be created. */
    public static Lookup<String, Long> newIds(LockTable<?> table, String sequence) {
        String query = "SELECT n, nextval('%s') AS id FROM unnest(?::text[]) WITH ORDINALITY AS k (name, n)";
        return new Lookup<>(
                table, query.formatted(sequence), names -> names.text(name -> name), row -> row.number("id"));
    }

    /** Gives the query a last array: how often each key was wanted. That sizes a read such as "the next codes". */
    public Lookup<K, V> counted() {
        return new Lookup<>(table, query, columns, value, true);
    }

    public LockTable<?> table() {
        return table;
    }

    public String query() {
        return query;
    }

    /** Adds the statement for these keys, and returns each key's rows, which are there once the reads are sent. */
    public Map<K, List<V>> addTo(Reads reads, Map<K, Integer> timesWanted) {
        List<K> keys = List.copyOf(timesWanted.keySet());
        Columns<K> arrays = columns.apply(Columns.of(keys));
        if (counted) {
            arrays.number(key -> timesWanted.getOrDefault(key, 1));
        }
        Map<K, List<V>> found = new HashMap<>();
        keys.forEach(key -> found.put(key, new ArrayList<>(0)));
        reads.add(
                query,
                row -> Objects.requireNonNull(found.get(keys.get((int) row.number("n") - 1)))
                        .add(value.apply(row)),
                arrays.arguments());
        return found;
    }
}
