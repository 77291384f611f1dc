package dev.allot.notifications.internal;

import dev.allot.events.Feed;
import dev.allot.events.FeedTail;
import dev.allot.kernel.Background;
import dev.allot.kernel.Database;
import dev.allot.kernel.Metrics;
import dev.allot.kernel.Started;
import dev.allot.kernel.config.Variables;
import dev.allot.notifications.internal.WebhookStore.Lease;
import io.prometheus.metrics.core.metrics.Counter;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;

/** Gives each webhook that has something to deliver a thread. Every node does so, and leases keep them apart. */
@ApplicationScoped
public class WebhookDispatch {
    private static final Logger LOG = Logger.getLogger(WebhookDispatch.class.getName());
    private static final Duration PAUSE = Duration.ofMillis(200);

    private Sender sender;
    private volatile Background.Loop loop = () -> {};

    @Inject
    Variables variables;

    @Inject
    Database database;

    @Inject
    Feed feed;

    @Inject
    FeedTail tail;

    @Inject
    Background background;

    @Inject
    Metrics metrics;

    @PostConstruct
    void open() {
        sender = new Sender(
                new GuardedResolver(TargetGuard.configured(variables), SystemDefaultDnsResolver.INSTANCE),
                Sender.TIMEOUT);
    }

    void start(@Observes Started started) {
        Counter attempts = Counter.builder()
                .name("allot_webhook_attempts")
                .help("Requests to webhooks, by result.")
                .labelNames("result")
                .withoutExemplars()
                .register(metrics.registry());
        attempts.initLabelValues("delivered");
        attempts.initLabelValues("failed");
        Courier courier = new Courier(
                database,
                feed,
                sender,
                attempt -> attempts.labelValues(attempt.succeeded() ? "delivered" : "failed")
                        .inc());
        Executor threads = background.pool("webhook", Endpoint.MOST, Endpoint.MOST);
        loop = background.repeat("webhooks", PAUSE, () -> {
            courier.lease(tail.head()).forEach(lease -> threads.execute(() -> serve(courier, lease)));
            return false;
        });
    }

    @PreDestroy
    void stop() {
        sender.close();
    }

    private void serve(Courier courier, Lease lease) {
        try {
            if (courier.serve(lease)) {
                loop.wake();
            }
        } catch (RuntimeException e) {
            LOG.log(Level.WARNING, "Webhook " + lease.endpoint().name() + " waits for its lease to run out.", e);
        }
    }
}
