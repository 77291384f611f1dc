package dev.allot.kernel.store;

import dev.allot.kernel.Batch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stored row under each key, unless the batch has changed it. */
public final class Overlay<K, V> {
    private final Batch batch;
    private final Lookup<K, V> stored;
    private final Map<K, Optional<V>> changed = new HashMap<>();

    public Overlay(Batch batch, Lookup<K, V> stored) {
        this.batch = batch;
        this.stored = stored;
    }

    public @Nullable V get(K key) {
        Optional<V> newer = changed.get(key);
        if (newer != null) {
            return newer.orElse(null);
        }
        List<V> rows = batch.get(stored, key);
        return rows.isEmpty() ? null : rows.get(0);
    }

    /** Null is a removal. */
    public void put(K key, @Nullable V value) {
        changed.put(key, Optional.ofNullable(value));
    }
}
