package dev.allot.faults.cluster;

import dev.allot.embedded.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;

/** Stands between one node and one PostgreSQL port, on loopback, so that a {@link Trap} can stop or cut a transaction. */
final class DatabaseProxy implements AutoCloseable {
    private interface Pump {
        void run() throws IOException;
    }

    private final ServerSocket listener = new ServerSocket(0, 100, InetAddress.getByName(Ports.LOOPBACK));
    private final int serverPort;
    private final List<Trap> traps;

    DatabaseProxy(int serverPort, List<Trap> traps) throws IOException {
        this.serverPort = serverPort;
        this.traps = traps;
        pump(() -> {
            while (true) {
                link(listener.accept());
            }
        });
    }

    String authority() {
        return Ports.LOOPBACK + ":" + listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void link(Socket node) throws IOException {
        try {
            Socket server = new Socket(Ports.LOOPBACK, serverPort);
            server.setTcpNoDelay(true);
            node.setTcpNoDelay(true);
            Link link = new Link(node, server, traps);
            pump(link::forwardRequests);
            pump(link::forwardReplies);
        } catch (IOException serverIsDown) {
            node.close();
        }
    }

    private static void pump(Pump pump) {
        Thread thread = new Thread(
                () -> {
                    try {
                        pump.run();
                    } catch (IOException closed) {
                        // This is how every connection ends, and both of its sockets are closed by now.
                    }
                },
                "database-proxy");
        thread.setDaemon(true);
        thread.start();
    }
}
