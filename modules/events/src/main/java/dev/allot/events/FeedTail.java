package dev.allot.events;

import dev.allot.events.internal.EventStore;
import dev.allot.events.internal.Sequencer;
import dev.allot.kernel.Background;
import dev.allot.kernel.Database;
import dev.allot.kernel.Started;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Numbers new events, and tells this node's listeners of them, whichever node wrote them. */
@ApplicationScoped
public class FeedTail {
    private static final Logger LOG = Logger.getLogger(FeedTail.class.getName());

    /** Short against what a person notices, long enough that a busy node numbers many events at once. */
    private static final Duration PAUSE = Duration.ofMillis(50);

    private static final int READ_LIMIT = 1000;

    private final Map<String, Set<Consumer<Event>>> bySubject = new ConcurrentHashMap<>();
    private final List<Runnable> onAdvance = new CopyOnWriteArrayList<>();
    private volatile long head = -1;
    private long told = -1;

    @Inject
    Database database;

    @Inject
    Background background;

    /** Ends a registration. */
    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    void start(@Observes Started started) {
        Sequencer sequencer = new Sequencer(database);
        background.repeat("sequencer", PAUSE, () -> follow(sequencer));
    }

    /** Calls the listener, which must not block, with each of a subject's events from now on. */
    public Subscription listen(String subject, Consumer<Event> listener) {
        bySubject.compute(subject, (key, present) -> {
            Set<Consumer<Event>> listeners = present == null ? ConcurrentHashMap.newKeySet() : present;
            listeners.add(listener);
            return listeners;
        });
        return () -> bySubject.computeIfPresent(subject, (key, listeners) -> {
            listeners.remove(listener);
            return listeners.isEmpty() ? null : listeners;
        });
    }

    /** Runs the action, which must not block, whenever the feed has grown. */
    public Subscription onAdvance(Runnable action) {
        onAdvance.add(action);
        return () -> onAdvance.remove(action);
    }

    /** The newest position that this node has seen, without asking the database; -1 before its first look. */
    public long head() {
        return head;
    }

    private boolean follow(Sequencer sequencer) {
        Sequencer.Progress progress = sequencer.step();
        if (progress.head() != head) {
            head = progress.head();
            onAdvance.forEach(Runnable::run);
        }
        if (told < 0 || bySubject.isEmpty()) {
            told = head;
        }
        while (told < head) {
            long after = told;
            List<Event> events = database.read(sql -> EventStore.next(sql, after, READ_LIMIT));
            events.forEach(this::tell);
            told = events.isEmpty() ? head : events.get(events.size() - 1).position();
        }
        return progress.more();
    }

    private void tell(Event event) {
        for (Consumer<Event> listener : bySubject.getOrDefault(event.subject(), Set.of())) {
            try {
                listener.accept(event);
            } catch (RuntimeException e) {
                LOG.log(Level.WARNING, "An event listener failed.", e);
            }
        }
    }
}
