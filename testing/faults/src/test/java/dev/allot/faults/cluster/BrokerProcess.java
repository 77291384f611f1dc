package dev.allot.faults.cluster;

import dev.allot.embedded.Broker;
import dev.allot.embedded.Ports;
import java.io.IOException;
import java.nio.file.Path;

/** The embedded broker in a JVM of its own, so that it can be killed. */
public final class BrokerProcess implements AutoCloseable {
    private static final String READY = "ready";

    private final ProcessBuilder command;
    private final int port = Ports.free();
    private Process process;

    BrokerProcess(Workspace workspace, String password) {
        command = new ProcessBuilder(
                        Jvm.COMMAND,
                        "-Xmx256m",
                        Jvm.QUICK_START,
                        "-cp",
                        System.getProperty("java.class.path"),
                        BrokerProcess.class.getName(),
                        workspace.folder("broker").toString(),
                        Integer.toString(port))
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        workspace.file("broker.log").toFile()));
        command.environment().put("PASSWORD", password);
    }

    /** Runs until its input closes, which it does when the suite's JVM ends in any way. */
    public static void main(String[] arguments) throws IOException {
        String password = System.getenv("PASSWORD");
        new Broker(Path.of(arguments[0]), Ports.LOOPBACK, Integer.parseInt(arguments[1]), password, password).start();
        System.out.println(READY);
        System.in.read();
        Runtime.getRuntime().halt(0);
    }

    public void start() throws IOException {
        process = command.start();
        if (process.inputReader().lines().noneMatch(READY::equals)) {
            throw new IOException("The broker did not start: see broker.log");
        }
    }

    public String url() {
        return "tcp://" + Ports.LOOPBACK + ":" + port;
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        if (process != null) {
            kill();
        }
    }
}
