package dev.allot.kernel.internal.batch;

import dev.allot.kernel.LockTable;
import dev.allot.kernel.store.Lookup;
import dev.allot.kernel.store.Reads;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a transaction has read under its locks. It writes only at its end, so none of this goes out of date. */
final class Lookups {
    /** The same look-ups then make the same text, which the driver and the server have prepared before. */
    private static final Comparator<Results<?, ?>> ORDER = Comparator.comparing(results -> results.lookup.query());

    private static final class Results<K, V> {
        final Lookup<K, V> lookup;
        final Map<K, Integer> wanted = new LinkedHashMap<>();
        final Map<K, List<V>> known = new HashMap<>();

        Results(Lookup<K, V> lookup) {
            this.lookup = lookup;
        }

        void addTo(Reads reads) {
            known.putAll(lookup.addTo(reads, wanted));
        }
    }

    private final Map<Lookup<?, ?>, Results<?, ?>> all = new HashMap<>();
    private final List<Results<?, ?>> lacking = new ArrayList<>();

    /** The rows, or null if they are yet to be read, which is then noted. */
    <K, V> @Nullable List<V> want(Lookup<K, V> lookup, K key) {
        @SuppressWarnings("unchecked") // Each is kept under its own look-up.
        Results<K, V> results = (Results<K, V>) all.computeIfAbsent(lookup, first -> new Results<>(lookup));
        List<V> rows = results.known.get(key);
        if (rows == null) {
            if (results.wanted.isEmpty()) {
                lacking.add(results);
            }
            results.wanted.merge(key, 1, Integer::sum);
        }
        return rows;
    }

    boolean lacksAny() {
        return !lacking.isEmpty();
    }

    void forgetWants() {
        lacking.forEach(results -> results.wanted.clear());
        lacking.clear();
    }

    /** Adds all that is wanted to the reads, which must be sent before anything more is. */
    void addTo(Reads reads, Stores stores) {
        lacking.sort(ORDER);
        Map<LockTable<?>, List<Results<?, ?>>> byModule = new LinkedHashMap<>();
        lacking.forEach(results -> byModule.computeIfAbsent(results.lookup.table(), table -> new ArrayList<>())
                .add(results));
        byModule.forEach((table, its) ->
                stores.of(table).load(trip -> its.forEach(results -> results.addTo(trip)), reads));
        forgetWants();
    }
}
