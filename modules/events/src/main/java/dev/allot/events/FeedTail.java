package dev.allot.events;

import dev.allot.events.internal.EventStore;
import dev.allot.events.internal.Sequencer;
import dev.allot.kernel.Background;
import dev.allot.kernel.Database;
import dev.allot.kernel.Started;
import dev.allot.kernel.read.Commits;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Numbers new events, and tells this node's listeners of them, whichever node wrote them. */
@ApplicationScoped
public class FeedTail {
    private static final Logger LOG = Logger.getLogger(FeedTail.class.getName());

    /** This node's commits wake the sequencer. Looking this often finds what other nodes have written. */
    private static final Duration PAUSE = Duration.ofMillis(50);

    /** The sequencer rests this many times as long as it has worked, so a busy node numbers many events at once. */
    private static final int REST = 3;

    /** A reader that finds a longer backlog reads what has been numbered so far. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

    private static final int READ_LIMIT = 1000;

    private final Map<String, Set<Consumer<Event>>> bySubject = new ConcurrentHashMap<>();
    private final List<Runnable> onAdvance = new CopyOnWriteArrayList<>();
    private final Queue<Waiter> waiters = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean written = new AtomicBoolean();
    private volatile Background.Loop loop = () -> {};
    private volatile long head = -1;
    private long told = -1;

    @Inject
    Database database;

    @Inject
    Background background;

    @Inject
    Commits commits;

    private record Waiter(CompletableFuture<Void> numbered, long sinceNanos) {}

    /** Ends a registration. */
    public interface Subscription extends AutoCloseable {
        @Override
        void close();
    }

    void start(@Observes Started started) {
        Sequencer sequencer = new Sequencer(database);
        loop = background.repeat("sequencer", PAUSE, () -> turn(sequencer));
        commits.listen(() -> {
            written.set(true);
            loop.wake();
        });
    }

    /**
     * Completes once all that has committed by now is in the feed, so that a client sees the events of a write that it
     * was just answered. All who wait share one turn of the sequencer, on whose thread this completes.
     */
    public CompletionStage<Void> numbered() {
        Waiter waiter = new Waiter(new CompletableFuture<>(), System.nanoTime());
        waiters.add(waiter);
        loop.wake();
        return waiter.numbered();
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

    private boolean turn(Sequencer sequencer) {
        long began = System.nanoTime();
        boolean more = false;
        try {
            Sequencer.Progress progress = written.getAndSet(false) ? sequencer.number() : sequencer.step();
            more = progress.more();
            follow(progress.head());
        } finally {
            release(more ? began - LONGEST_WAIT.toNanos() : began);
        }
        if (!more) {
            LockSupport.parkNanos(Math.min(PAUSE.toNanos(), REST * (System.nanoTime() - began)));
        }
        return more;
    }

    private void release(long cameBeforeNanos) {
        for (Waiter first = waiters.peek();
                first != null && first.sinceNanos() - cameBeforeNanos < 0;
                first = waiters.peek()) {
            waiters.remove().numbered().complete(null);
        }
    }

    private void follow(long newest) {
        if (newest != head) {
            head = newest;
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
