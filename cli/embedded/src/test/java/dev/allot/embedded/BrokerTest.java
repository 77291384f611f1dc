package dev.allot.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.jms.JMSContext;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.JMSSecurityRuntimeException;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokerTest {
    @TempDir
    static Path folder;

    private static Broker broker;
    private static ActiveMQConnectionFactory factory;

    @BeforeAll
    static void start() {
        broker = new Broker(folder, Ports.LOOPBACK, Ports.free(), "publish", "subscribe").start();
        factory = new ActiveMQConnectionFactory(broker.url());
    }

    @AfterAll
    static void stop() {
        factory.close();
        broker.close();
    }

    @Test
    void aDurableSubscriberGetsWhatWasSentBeforeARestart() {
        try (JMSContext subscriber = subscriber()) {
            subscriber.createDurableConsumer(subscriber.createTopic(Broker.TOPIC), "mail");
        }
        try (JMSContext publisher = factory.createContext(Broker.PUBLISHER, "publish")) {
            publisher.createProducer().send(publisher.createTopic(Broker.TOPIC), "promoted");
        }
        broker.close();
        assertThat(broker.isRunning()).isFalse();
        broker.start();
        try (JMSContext subscriber = subscriber()) {
            try (var consumer = subscriber.createDurableConsumer(subscriber.createTopic(Broker.TOPIC), "mail")) {
                assertThat(consumer.receiveBody(String.class, 5000)).isEqualTo("promoted");
            }
            subscriber.unsubscribe("mail");
        }
    }

    @Test
    void subscriptionsCopiedWhileItRunsWorkWithoutTheJournal(@TempDir Path copy) throws IOException {
        try (JMSContext subscriber = subscriber()) {
            subscriber.createDurableConsumer(subscriber.createTopic(Broker.TOPIC), "saved");
        }
        Disk.copyTree(Broker.subscriptionsIn(folder), Broker.subscriptionsIn(copy));

        try (Broker restored = new Broker(copy, Ports.LOOPBACK, Ports.free(), "publish", "subscribe").start();
                var clients = new ActiveMQConnectionFactory(restored.url());
                JMSContext publisher = clients.createContext(Broker.PUBLISHER, "publish");
                JMSContext subscriber = clients.createContext(Broker.SUBSCRIBER, "subscribe")) {
            publisher.createProducer().send(publisher.createTopic(Broker.TOPIC), "sent before it came back");
            subscriber.setClientID("test");
            var consumer = subscriber.createDurableConsumer(subscriber.createTopic(Broker.TOPIC), "saved");
            assertThat(consumer.receiveBody(String.class, 5000)).isEqualTo("sent before it came back");
        }
    }

    @Test
    void theSubscriberCanListenInEveryWayButCannotPublish() {
        try (JMSContext subscriber = subscriber()) {
            var topic = subscriber.createTopic(Broker.TOPIC);
            subscriber.createConsumer(topic).close();
            subscriber.createSharedConsumer(topic, "shared").close();
            subscriber.createSharedDurableConsumer(topic, "kept").close();
            assertThatThrownBy(() -> subscriber.createProducer().send(topic, "forged"))
                    .isInstanceOf(JMSSecurityRuntimeException.class);
        }
    }

    @Test
    void nobodyElseGetsIn() {
        assertThatThrownBy(() -> factory.createContext()).isInstanceOf(JMSSecurityRuntimeException.class);
        assertThatThrownBy(() -> factory.createContext(Broker.PUBLISHER, "subscribe"))
                .isInstanceOf(JMSSecurityRuntimeException.class);
        assertThatThrownBy(() -> factory.createContext("ACTIVEMQ.CLUSTER.ADMIN.USER", "CHANGE ME!!"))
                .isInstanceOf(JMSRuntimeException.class);
    }

    private static JMSContext subscriber() {
        JMSContext context = factory.createContext(Broker.SUBSCRIBER, "subscribe");
        context.setClientID("test");
        return context;
    }
}
