package dev.allot.launcher;

import dev.allot.client.Failure;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The operator's own broker. */
record BrokerAddress(String host, int port) {
    private static final Pattern URL = Pattern.compile("tcp://([\\w.-]+|\\[[\\p{XDigit}:.]+]):(\\d{1,5})/?(\\?.*)?");
    private static final int PROBE_MILLIS = 2000;

    static Optional<BrokerAddress> from(Variables variables) {
        return variables.get("ALLOT_BROKER_URL").map(text -> {
            Matcher url = URL.matcher(text.strip());
            if (!url.matches() || !Addresses.isPort(Integer.parseInt(url.group(2)))) {
                throw new Failure("ALLOT_BROKER_URL must look like tcp://host:61616."
                        + " The user and password go in ALLOT_BROKER_USER and ALLOT_BROKER_PASSWORD.");
            }
            return new BrokerAddress(url.group(1), Integer.parseInt(url.group(2)));
        });
    }

    boolean answers() {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), PROBE_MILLIS);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public String toString() {
        return "tcp://" + host + ":" + port;
    }
}
