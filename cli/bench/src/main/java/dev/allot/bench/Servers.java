package dev.allot.bench;

import dev.allot.embedded.Broker;
import dev.allot.embedded.Disk;
import dev.allot.embedded.Installation;
import dev.allot.embedded.JavaOptions;
import dev.allot.embedded.Payara;
import dev.allot.embedded.Ports;
import dev.allot.embedded.Postgres;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** The servers of {@code allot serve}, on free loopback ports and in a folder that goes when they stop. */
final class Servers implements AutoCloseable {
    /** Serves as every password and as the admin key. */
    final String secret = UUID.randomUUID().toString();

    final Path folder;
    final Postgres postgres;
    final Broker broker;
    final Payara payara;

    private final PrintWriter log;

    /** The folder is in the output folder, not the temporary one, which may be memory where fsync costs nothing. */
    Servers(Options options) throws IOException {
        List<String> operatorsOptions = JavaOptions.in(System.getenv());
        folder = Files.createDirectories(options.output
                .toAbsolutePath()
                .resolve("installation-" + ProcessHandle.current().pid()));
        log = new PrintWriter(Files.newBufferedWriter(options.output.resolve("servers.log")), true);
        postgres = new Postgres(folder.resolve("postgres"), Ports.free(), secret, log::println);
        broker = new Broker(folder.resolve("broker"), Ports.LOOPBACK, Ports.free(), secret, secret);
        payara = new Payara(Installation.find(), folder.resolve("payara"), Ports.LOOPBACK, Ports.free(), log::println);
        if (options.statements) {
            postgres.set("shared_preload_libraries", "pg_stat_statements")
                    .set("pg_stat_statements.track_planning", "on");
        }
        if (options.jfr) {
            payara.jvmOptions(List.of(
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:+DebugNonSafepoints",
                    "-XX:FlightRecorderOptions:stackdepth=256"));
        }
        payara.jvmOptions(operatorsOptions);
        options.postgresSettings.forEach(postgres::set);
    }

    /** Returns how long it took. */
    Duration start() {
        logBrokerWarnings();
        long start = System.nanoTime();
        payara.embeddedDatabase(postgres, secret)
                .embeddedBroker(broker.url(), secret)
                .adminKey(secret)
                .launch();
        postgres.start();
        broker.start();
        payara.awaitReady();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    private void logBrokerWarnings() {
        LogManager.getLogManager().reset();
        Logger root = Logger.getLogger("");
        root.setLevel(Level.WARNING);
        root.addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                log.println("broker " + entry.getLevel() + " " + entry.getMessage());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }

    /** May be called twice, by the command and by its shutdown hook. */
    @Override
    public synchronized void close() {
        try (log;
                postgres;
                broker) {
            payara.close();
        }
        try {
            Disk.deleteTree(folder);
        } catch (IOException e) {
            throw new BenchFailure("Removing " + folder, e);
        }
    }
}
