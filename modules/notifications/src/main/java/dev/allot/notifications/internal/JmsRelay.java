package dev.allot.notifications.internal;

import dev.allot.events.FeedCursors;
import dev.allot.events.FeedTail;
import dev.allot.kernel.Background;
import dev.allot.kernel.Started;
import dev.allot.kernel.config.Variables;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Copies the feed to the topic. It runs on every node, and whichever holds the cursor sends the next batch. */
@ApplicationScoped
public class JmsRelay {
    private static final Logger LOG = Logger.getLogger(JmsRelay.class.getName());

    /** It logs each failed TLS handshake at length, and is the only one to name the cause. */
    private static final Logger CLIENT_LOG = Logger.getLogger("org.apache.activemq.artemis.core.client");

    private static final String CURSOR = "jms";

    /** Spreads the cost of the two commits. */
    private static final int LARGEST_BATCH = 2000;

    private static final int SMALLEST_BATCH = 50;

    /** New events wake the relay; this is how soon it takes over what another node left. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private volatile @Nullable Publisher publisher;

    /** Shrinks after a failure: over a slow link a large batch would outlast its hold on the cursor every time. */
    private int batchSize = LARGEST_BATCH;

    private long seenHead;
    private boolean triedToConnect;

    @Inject
    Variables variables;

    @Inject
    FeedCursors cursors;

    @Inject
    FeedTail tail;

    @Inject
    Background background;

    @Inject
    BrokerFactory broker;

    void start(@Observes Started started) {
        Optional<String> connector = variables.text(BrokerUrl.VARIABLE).map(BrokerUrl::connectorParameters);
        if (connector.isEmpty()) {
            LOG.warning(BrokerUrl.VARIABLE + " is not set. Events are kept until some node relays them.");
            return;
        }
        CLIENT_LOG.setFilter(new OnceAMinute(System::nanoTime));
        tail.onAdvance(background.repeat("jms-relay", PAUSE, () -> relay(connector.get()))::wake);
    }

    @PreDestroy
    void disconnect() {
        Publisher open = publisher;
        publisher = null;
        if (open != null) {
            open.close();
        }
    }

    private boolean relay(String connector) {
        // A feed that has just grown needs no second look.
        long head = tail.head();
        boolean grown = head > seenHead && publisher != null;
        seenHead = head;
        // The first turn connects even with nothing to send, so that no crowd pays for that.
        if (!grown && cursors.lag(CURSOR) == 0 && triedToConnect) {
            return false;
        }
        triedToConnect = true;
        try {
            boolean full = cursors.deliver(CURSOR, batchSize, connected(connector)::publish) == batchSize;
            batchSize = Math.min(LARGEST_BATCH, batchSize + batchSize / 8 + 1);
            return full;
        } catch (RuntimeException e) {
            batchSize = Math.max(SMALLEST_BATCH, batchSize / 4);
            disconnect();
            throw e;
        }
    }

    private Publisher connected(String connector) {
        Publisher open = publisher;
        if (open == null) {
            try {
                open = new Publisher(broker.lookUp(connector));
            } catch (JMSException e) {
                throw new JMSRuntimeException("The broker cannot be reached: " + e.getMessage(), null, e);
            }
            publisher = open;
        }
        return open;
    }
}
