package dev.allot.listener;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;

/** Closes new connections once there are as many as the heap could hold with a request open on each. */
final class ConnectionLimit extends BaseFilter {
    private static final Logger LOG = Logger.getLogger(ConnectionLimit.class.getName());

    /** What the container keeps for a request that waits. */
    private static final long BYTES_EACH = 24 * 1024;

    /** For the server itself, and for bodies and answers. */
    private static final long RESERVED_BYTES = 128L * 1024 * 1024;

    private static final int AT_LEAST = 500;

    private final long limit;
    private final Set<Connection<?>> open = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean warned = new AtomicBoolean();

    ConnectionLimit(long heapBytes) {
        limit = Math.max(AT_LEAST, (heapBytes - RESERVED_BYTES) / BYTES_EACH);
    }

    @Override
    public NextAction handleAccept(FilterChainContext context) {
        Connection<?> connection = context.getConnection();
        if (open.size() >= limit) {
            connection.terminateSilently();
            if (!warned.getAndSet(true)) {
                LOG.warning("Turning connections away: this heap allows " + limit + ". Raise -Xmx, or add a node.");
            }
            return context.getStopAction();
        }
        open.add(connection);
        if (!connection.isOpen()) {
            open.remove(connection);
        }
        return context.getInvokeAction();
    }

    @Override
    public NextAction handleClose(FilterChainContext context) {
        open.remove(context.getConnection());
        if (open.size() < limit / 2) {
            warned.set(false);
        }
        return context.getInvokeAction();
    }
}
