package dev.allot.kernel.read;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Tells of this node's write transactions, to those who wait for one or give way to one. */
@ApplicationScoped
public class Commits {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicInteger underWay = new AtomicInteger();

    /** Runs the action, which must not block, after each of them. */
    public void listen(Runnable action) {
        listeners.add(action);
    }

    /** Whether a lane is at work. */
    public boolean isWriting() {
        return underWay.get() > 0;
    }

    /** Runs a lane's batch. */
    public void writing(Runnable batch) {
        underWay.incrementAndGet();
        try {
            batch.run();
        } finally {
            underWay.decrementAndGet();
            happened();
        }
    }

    public void happened() {
        listeners.forEach(Runnable::run);
    }
}
