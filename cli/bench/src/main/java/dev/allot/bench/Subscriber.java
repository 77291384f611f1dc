package dev.allot.bench;

import dev.allot.embedded.Broker;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.DoubleStream;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/**
 * A durable subscriber that times events. An event's time is read just after its transaction has its locks, so the
 * delay from there is a little more than that from the commit.
 */
final class Subscriber implements AutoCloseable {
    private static final String NAME = "bench";
    private static final String TIME = "\"time\":\"";
    /** Only every tenth event is parsed, to leave the cores to the servers. */
    private static final int SAMPLE_EVERY = 10;

    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(10);

    private final ActiveMQConnectionFactory factory;
    private final JMSContext context;
    private final JMSConsumer consumer;
    private final AtomicLong received = new AtomicLong();
    private final Queue<Double> delays = new ConcurrentLinkedQueue<>();

    Subscriber(String url, String user, String password) {
        factory = new ActiveMQConnectionFactory(url, user, password);
        context = factory.createContext(JMSContext.DUPS_OK_ACKNOWLEDGE);
        context.setClientID(NAME);
        consumer = context.createDurableConsumer(context.createTopic(Broker.TOPIC), NAME);
        consumer.setMessageListener(this::take);
    }

    private void take(Message message) {
        if (received.get() % SAMPLE_EVERY == 0) {
            try {
                delays.add(millisSince(message.getBody(String.class), Instant.now()));
            } catch (JMSException e) {
                throw new BenchFailure("Reading an event", e);
            }
        }
        received.incrementAndGet();
    }

    private static double millisSince(String event, Instant now) {
        int start = event.indexOf(TIME) + TIME.length();
        return Duration.between(Instant.parse(event.substring(start, event.indexOf('"', start))), now)
                        .toNanos()
                / 1e6;
    }

    /** The delays in milliseconds, once {@code events} have come. */
    DoubleStream delaysOf(long events) {
        while (received.get() < events) {
            long before = received.get();
            Testbed.await(
                    "the subscriber has " + before + " of " + events + " events",
                    LONGEST_SILENCE,
                    () -> received.get() > before || before >= events);
        }
        return delays.stream().mapToDouble(Double::doubleValue);
    }

    @Override
    public void close() {
        try (factory;
                context) {
            consumer.close();
            context.unsubscribe(NAME);
        }
    }
}
