package dev.allot.faults.cluster;

import dev.allot.embedded.Broker;
import dev.allot.embedded.Postgres;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Two Allot processes on one PostgreSQL and one broker. Nothing is started yet. */
public final class Cluster implements AutoCloseable {
    /** Serves as every password and as the admin key. */
    public final String secret = UUID.randomUUID().toString();

    public final Databases databases;
    public final BrokerProcess broker;
    public final List<Node> nodes;

    public Cluster(Workspace workspace) throws IOException {
        databases = new Databases(workspace, secret);
        broker = new BrokerProcess(workspace, secret);
        Map<String, String> variables = Map.of(
                "ALLOT_DB_USER",
                Postgres.USER,
                "ALLOT_DB_PASSWORD",
                secret,
                "ALLOT_BROKER_URL",
                broker.url(),
                "ALLOT_BROKER_USER",
                Broker.PUBLISHER,
                "ALLOT_BROKER_PASSWORD",
                secret,
                "ALLOT_ADMIN_KEY",
                secret);
        nodes = List.of(
                new Node("node-a", workspace, databases.ports, variables),
                new Node("node-b", workspace, databases.ports, variables));
    }

    public List<Node> listed() {
        return nodes.stream().filter(Node::isListed).toList();
    }

    public List<URI> addresses() {
        return listed().stream().map(Node::uri).toList();
    }

    public void awaitBoth() {
        nodes.forEach(Node::awaitReady);
    }

    public Node otherThan(Node node) {
        return nodes.get(1 - nodes.indexOf(node));
    }

    @Override
    public void close() throws IOException {
        try (databases;
                broker;
                Node first = nodes.get(0)) {
            nodes.get(1).close();
        }
    }
}
