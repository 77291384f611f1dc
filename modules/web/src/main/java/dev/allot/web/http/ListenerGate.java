package dev.allot.web.http;

import java.util.concurrent.atomic.AtomicBoolean;

/** Tells the add-on in Payara Micro's listener which requests to let through. Without the add-on it has no effect. */
final class ListenerGate {
    private static final String STATE = "allot.gate";

    private final AtomicBoolean reached = new AtomicBoolean();

    /** The container routes to a servlet only some time after creating it, so at first health checks try the way. */
    void deployed() {
        System.setProperty(STATE, "probes");
    }

    void reached() {
        if (!reached.get() && reached.compareAndSet(false, true)) {
            System.setProperty(STATE, "open");
        }
    }

    void close() {
        System.setProperty(STATE, "closed");
    }
}
