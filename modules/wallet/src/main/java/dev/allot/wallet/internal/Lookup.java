package dev.allot.wallet.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Rows by key, for one batch. The first key that is needed is fetched with all that were announced before it. */
final class Lookup<K, V> {
    private final BiConsumer<Collection<K>, BiConsumer<K, V>> fetch;
    private final Set<K> wanted = new LinkedHashSet<>();
    private final Map<K, @Nullable V> known = new HashMap<>();

    /** The function gets the keys, and reports each row that it finds. */
    Lookup(BiConsumer<Collection<K>, BiConsumer<K, V>> fetch) {
        this.fetch = fetch;
    }

    void want(K key) {
        if (!known.containsKey(key)) {
            wanted.add(key);
        }
    }

    @Nullable
    V get(K key) {
        if (!known.containsKey(key)) {
            wanted.add(key);
            fetch.accept(wanted, known::put);
            wanted.forEach(absent -> known.putIfAbsent(absent, null));
            wanted.clear();
        }
        return known.get(key);
    }

    /** Records a change, which no later fetch overwrites. Null is a removal. */
    void put(K key, @Nullable V value) {
        wanted.remove(key);
        known.put(key, value);
    }
}
