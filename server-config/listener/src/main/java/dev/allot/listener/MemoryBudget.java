package dev.allot.listener;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** Bounds the memory that waits for slow clients. Whoever has kept it longest gives way to a newcomer. */
final class MemoryBudget {
    /** One client's part. Equal holders count once. */
    interface Holder {
        long bytes();

        void drop();
    }

    private record Seen(long bytes, long sinceNanos) {}

    private final long capacity;
    private final Duration patience;
    private final LongSupplier clock;
    private final Map<Holder, Seen> holders = new LinkedHashMap<>();
    private long total;

    /** @param patience how long a holder's bytes may stay as they are */
    MemoryBudget(long capacity, Duration patience, LongSupplier clock) {
        this.capacity = capacity;
        this.patience = patience;
        this.clock = clock;
    }

    /** Takes note that a holder has grown. */
    void note(Holder holder) {
        boolean over;
        synchronized (this) {
            look(holder);
            over = total > capacity;
        }
        if (over) {
            sweep();
        }
    }

    /** Forgets those that are done, and drops those that are stuck or over the capacity. */
    void sweep() {
        // Outside the lock, since closing a connection runs its listeners.
        removeOverdue().forEach(Holder::drop);
    }

    private synchronized List<Holder> removeOverdue() {
        List.copyOf(holders.keySet()).forEach(this::look);
        holders.values().removeIf(seen -> seen.bytes() == 0);
        List<Holder> overdue = new ArrayList<>();
        long now = clock.getAsLong();
        for (Iterator<Map.Entry<Holder, Seen>> all = holders.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Holder, Seen> oldest = all.next();
            Seen seen = oldest.getValue();
            // The newest may exceed the capacity by itself.
            if ((total > capacity && all.hasNext()) || now - seen.sinceNanos() > patience.toNanos()) {
                total -= seen.bytes();
                overdue.add(oldest.getKey());
                all.remove();
            }
        }
        return overdue;
    }

    private void look(Holder holder) {
        long bytes = holder.bytes();
        Seen before = holders.get(holder);
        if (before == null || before.bytes() != bytes) {
            total += bytes - (before == null ? 0 : before.bytes());
            holders.put(holder, new Seen(bytes, clock.getAsLong()));
        }
    }
}
