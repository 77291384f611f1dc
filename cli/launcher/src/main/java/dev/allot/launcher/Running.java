package dev.allot.launcher;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The servers that have been started. A signal may close it at any moment, also in the middle of the start. */
final class Running implements AutoCloseable {
    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final Consumer<String> log;
    private volatile boolean closing;

    Running(Consumer<String> log) {
        this.log = log;
    }

    /** Starts a server, unless closing has begun. Closing waits for this, so that nothing is left behind. */
    synchronized <T extends AutoCloseable> T add(Supplier<T> start) {
        if (closing) {
            throw new CancellationException();
        }
        T server = start.get();
        started.push(server);
        return server;
    }

    /** For one that was started before those that it needs. */
    synchronized void stopFirst(AutoCloseable server) {
        if (started.remove(server)) {
            started.push(server);
        }
    }

    boolean isClosing() {
        return closing;
    }

    /** Stops the last one first: Payara drains while its database and broker still work. */
    @Override
    public void close() {
        closing = true;
        synchronized (this) {
            while (!started.isEmpty()) {
                try {
                    started.pop().close();
                } catch (Exception e) {
                    log.accept("A server did not stop cleanly: " + e);
                }
            }
        }
    }
}
