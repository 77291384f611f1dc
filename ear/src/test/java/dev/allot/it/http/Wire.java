package dev.allot.it.http;

import dev.allot.it.harness.Installation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Connections on which a test sends and reads exactly what it likes. They are closed together. */
final class Wire implements AutoCloseable {
    private final List<Socket> opened = new ArrayList<>();

    /** A request's head, which carries the admin key. */
    static String head(String methodAndPath, String header) {
        return methodAndPath + " HTTP/1.1\r\nHost: allot\r\nAuthorization: Bearer " + Installation.adminKey() + "\r\n"
                + header + "\r\n\r\n";
    }

    Socket send(String text) throws IOException {
        Socket socket = new Socket();
        opened.add(socket);
        // Or the kernel would take megabytes on behalf of a client that does not read.
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(20_000);
        socket.connect(new InetSocketAddress(
                Installation.uri().getHost(), Installation.uri().getPort()));
        socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
        return socket;
    }

    /** Null if the server closes the connection first. */
    static String statusLine(Socket socket) throws IOException {
        try {
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII))
                    .readLine();
        } catch (SocketException reset) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : opened) {
            socket.close();
        }
    }
}
