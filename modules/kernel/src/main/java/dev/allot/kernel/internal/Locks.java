package dev.allot.kernel.internal;

import dev.allot.kernel.LockKey;
import dev.allot.kernel.LockTable;
import dev.allot.kernel.LockedRow;
import dev.allot.kernel.Sql;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Table;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Takes every row lock of one transaction. It waits only in {@link #lockInOrder}, which is why nothing deadlocks. */
final class Locks {
    private static final Comparator<LockTable<?>> ORDER = Comparator.comparing(LockTable::order);

    /** One array parameter keeps the statement's text, and so its plan, the same for any number of rows. */
    private static final String LOCK_WAITING =
            "SELECT r FROM %s r WHERE SQL('? = ANY(CAST(? AS text[]))', r.name, :names) ORDER BY r.id";

    private static final String LOCK_SKIPPING = """
            WITH got AS MATERIALIZED (SELECT name FROM %1$s WHERE name = ANY(?) FOR NO KEY UPDATE SKIP LOCKED)
            SELECT name, name IN (SELECT name FROM got) AS got FROM %1$s WHERE name = ANY(?)""";

    private static final Map<LockTable<?>, String> QUERY_TEXTS = new ConcurrentHashMap<>();

    private final EntityManager entities;
    private final Sql sql;
    private final Set<LockKey> held = new HashSet<>();
    private final Map<LockKey, Optional<LockedRow>> rows = new HashMap<>();

    Locks(EntityManager entities, Sql sql) {
        this.entities = entities;
        this.sql = sql;
    }

    void lockInOrder(Collection<LockKey> keys) {
        byTable(keys).forEach(this::lockWaiting);
    }

    /** Makes rows available without waiting: those held already, and others if they are free. */
    void require(Collection<LockKey> keys) {
        List<LockKey> unread =
                keys.stream().filter(key -> !rows.containsKey(key)).toList();
        if (unread.isEmpty()) {
            return;
        }
        Map<LockKey, Boolean> tried = lockSkipping(
                sql, unread.stream().filter(key -> !held.contains(key)).toList());
        if (tried.containsValue(false)) {
            Set<LockKey> larger = new HashSet<>(held);
            larger.addAll(unread);
            throw new MoreLocks(larger);
        }
        held.addAll(tried.keySet());
        unread.forEach(key -> rows.put(key, Optional.empty()));
        lockInOrder(unread.stream().filter(held::contains).toList());
    }

    <E extends LockedRow> @Nullable E row(LockTable<E> table, String name) {
        LockKey key = table.key(name);
        if (!rows.containsKey(key)) {
            require(List.of(key));
        }
        return table.entity().cast(rows.getOrDefault(key, Optional.empty()).orElse(null));
    }

    /** After a write, the rows as they were read are stale. */
    void forgetRows() {
        rows.clear();
    }

    /** Locks the rows that are free, and says of each row that exists whether it got it. */
    static Map<LockKey, Boolean> lockSkipping(Sql sql, Collection<LockKey> keys) {
        Map<LockKey, Boolean> got = new HashMap<>();
        byTable(keys).forEach((table, names) -> {
            Table mapping = table.entity().getAnnotation(Table.class);
            String[] array = names.toArray(String[]::new);
            sql.each(
                    LOCK_SKIPPING.formatted(mapping.schema() + "." + mapping.name()),
                    row -> got.put(table.key(row.text("name")), row.flag("got")),
                    array,
                    array);
        });
        return got;
    }

    private void lockWaiting(LockTable<?> table, Set<String> names) {
        String query = QUERY_TEXTS.computeIfAbsent(
                table, t -> LOCK_WAITING.formatted(t.entity().getSimpleName()));
        List<? extends LockedRow> locked = entities.createQuery(query, table.entity())
                .setParameter("names", names.toArray(String[]::new))
                .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                .getResultList();
        names.forEach(name -> rows.put(table.key(name), Optional.empty()));
        for (LockedRow row : locked) {
            // Changes are written by set-based SQL, so there is nothing for the provider to track.
            entities.detach(row);
            LockKey key = table.key(row.name());
            rows.put(key, Optional.of(row));
            held.add(key);
        }
    }

    private static Map<LockTable<?>, Set<String>> byTable(Collection<LockKey> keys) {
        Map<LockTable<?>, Set<String>> tables = new TreeMap<>(ORDER);
        for (LockKey key : keys) {
            tables.computeIfAbsent(key.table(), table -> new HashSet<>()).add(key.name());
        }
        return tables;
    }
}
