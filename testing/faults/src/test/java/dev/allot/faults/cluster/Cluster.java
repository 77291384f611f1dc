package dev.allot.faults.cluster;

import java.io.IOException;
import java.net.URI;
import java.util.List;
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
        nodes = List.of(
                new Node("node-a", workspace, databases.ports, broker.url(), secret),
                new Node("node-b", workspace, databases.ports, broker.url(), secret));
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
