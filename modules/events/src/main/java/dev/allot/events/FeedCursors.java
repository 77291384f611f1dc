package dev.allot.events;

import dev.allot.events.internal.EventStore;
import dev.allot.kernel.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;

/** Durable positions in the feed. Retention never removes an event that one of them has not passed. */
@ApplicationScoped
public class FeedCursors {
    private static final String LOCK_SKIPPING_AND_READ = """
            SELECT e.* FROM (SELECT position FROM allot_events.cursor WHERE name = ? FOR NO KEY UPDATE SKIP LOCKED) c,
            LATERAL (SELECT * FROM allot_events.event WHERE position > c.position ORDER BY position LIMIT ?) e
            ORDER BY e.position""";

    private static final String POSITION = "SELECT position FROM allot_events.cursor WHERE name = ?";
    private static final String MOVE = "UPDATE allot_events.cursor SET position = ? WHERE name = ?";

    @Inject
    Database database;

    /**
     * Hands the next events to one node at a time and, if that returns normally, moves the cursor past them. The
     * delivery runs inside a JTA transaction that may idle for five seconds.
     *
     * @return how many were delivered: 0 if there are none, or another node is delivering
     */
    public int deliver(String name, int limit, Consumer<List<Event>> delivery) {
        return database.transaction(sql -> {
            List<Event> events = sql.list(LOCK_SKIPPING_AND_READ, EventStore::event, name, limit);
            if (!events.isEmpty()) {
                delivery.accept(events);
                sql.update(MOVE, events.get(events.size() - 1).position(), name);
            }
            return events.size();
        });
    }

    /** How many numbered events the cursor has yet to pass. */
    public long lag(String name) {
        return database.read(sql -> {
            long position = sql.number(POSITION, name);
            return EventStore.bounds(sql).head() - position;
        });
    }
}
