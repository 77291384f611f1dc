package dev.allot.launcher;

import dev.allot.client.Failure;
import dev.allot.embedded.Ports;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for where an installation listens. */
final class Addresses {
    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 is everywhere. Default: ${DEFAULT-VALUE}.")
    String host = Ports.LOOPBACK;

    @Option(names = "--port", paramLabel = "PORT", description = "The HTTP port. Default: ${DEFAULT-VALUE}.")
    int port = 8080;

    @Option(
            names = "--jms-host",
            paramLabel = "ADDRESS",
            description = "Where the embedded broker listens. Default: as --host.")
    private @Nullable String jmsHost;

    @Option(
            names = "--jms-port",
            paramLabel = "PORT",
            description = "The embedded broker's port. Default: ${DEFAULT-VALUE}.")
    int jmsPort = 61616;

    static boolean isPort(int number) {
        return number >= 1 && number <= 65535;
    }

    String jmsHost() {
        return Objects.requireNonNullElse(jmsHost, host);
    }

    void requireFreeForHttp() {
        requireFree("--host", host, "--port", port);
    }

    void requireFreeForBroker() {
        if (jmsPort == port) {
            throw new Failure("--port and --jms-port must differ.");
        }
        requireFree("--jms-host", jmsHost(), "--jms-port", jmsPort);
    }

    private static void requireFree(String hostFlag, String host, String portFlag, int port) {
        if (!isPort(port)) {
            throw new Failure(portFlag + " must be from 1 to 65535.");
        }
        if (!host.matches("[\\w.:-]+")) {
            throw new Failure(hostFlag + " must be an IP address or a host name.");
        }
        try {
            Ports.tryToBind(host, port);
        } catch (IOException e) {
            throw new Failure(
                    String.valueOf(e.getMessage()).contains("in use")
                            ? "Port " + port + " on " + host + " is already in use. Free it, or give another "
                                    + portFlag + "."
                            : "Cannot listen on " + host + " port " + port + ": " + e.getMessage() + ". Check "
                                    + hostFlag + " and " + portFlag + ".",
                    e);
        }
    }
}
