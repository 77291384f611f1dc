package dev.allot.examples.subscriber;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.JMSException;
import jakarta.jms.JMSRuntimeException;
import jakarta.jms.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** Tells members that they were promoted. The broker keeps promotions for it while it is away. */
public final class Promotions implements AutoCloseable {
    private static final String ONLY_PROMOTIONS = "cloudEvents_type = 'allot.waitlist.promoted'";

    /** More than a redelivery steps back. A real application would keep the ids in its database. */
    private static final int REMEMBERED_IDS = 10_000;

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Set<String> seen = new LinkedHashSet<>();
    private final ActiveMQConnectionFactory factory;
    private final JMSContext context;
    private final JMSConsumer consumer;

    public Promotions(String brokerUrl, String password) {
        factory = new ActiveMQConnectionFactory(brokerUrl);
        factory.setReconnectAttempts(-1);
        context = factory.createContext("subscriber", password, JMSContext.CLIENT_ACKNOWLEDGE);
        consumer =
                context.createSharedDurableConsumer(context.createTopic("allot.events"), "promotions", ONLY_PROMOTIONS);
    }

    public static void main(String[] arguments) throws IOException, JMSException {
        String brokerUrl = System.getenv().getOrDefault("ALLOT_BROKER_URL", "tcp://127.0.0.1:61616");
        Path passwordFile = Path.of(arguments.length > 0 ? arguments[0] : "data", "jms-password");
        String password = System.getenv("ALLOT_JMS_PASSWORD");
        if (password == null && !Files.isReadable(passwordFile)) {
            fail("Cannot read " + passwordFile + ". Start ./allot serve first, or set ALLOT_JMS_PASSWORD.");
        }
        try (Promotions promotions = new Promotions(
                brokerUrl,
                password != null ? password : Files.readString(passwordFile).strip())) {
            System.out.println("Waiting for promotions. Ctrl-C stops.");
            while (true) {
                promotions.tellNext(System.out::println);
            }
        } catch (JMSRuntimeException e) {
            fail("The broker cannot be used: " + e.getMessage());
        }
    }

    /** Waits for the next message, and acknowledges it only once the member has been told. */
    public void tellNext(Consumer<String> tell) throws IOException, JMSException {
        Message message = Objects.requireNonNull(consumer.receive(), "the connection has closed");
        JsonNode event = JSON.readTree(message.getBody(String.class));
        if (seen.add(event.get("id").asText())) {
            tell.accept(sentence(event.get("data")));
        }
        if (seen.size() > REMEMBERED_IDS) {
            seen.remove(seen.iterator().next());
        }
        message.acknowledge();
    }

    @Override
    public void close() {
        context.close();
        factory.close();
    }

    private static String sentence(JsonNode data) {
        boolean offered = data.get("status").asText().equals("offered");
        return "%s, you were promoted on %s: %s"
                .formatted(
                        data.get("member").asText(),
                        data.get("list").asText(),
                        offered ? "accept the offer to keep your seat." : "your seat is confirmed.");
    }

    private static void fail(String reason) {
        System.err.println(reason);
        System.exit(1);
    }
}
