package dev.allot.it.harness;

import dev.allot.embedded.Disk;
import dev.allot.embedded.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.arquillian.container.spi.client.container.ContainerConfiguration;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.protocol.ProtocolDescription;
import org.jboss.arquillian.container.spi.client.protocol.metadata.ProtocolMetaData;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.Filters;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;

/** The EAR on Payara Server, set up with the commands that docs/payara-server.md gives to an operator. */
public final class PayaraServer implements Server, DeployableContainer<PayaraServer.Configuration> {
    private static final dev.allot.embedded.Installation BUILT = dev.allot.embedded.Installation.find();
    private static final Path DOMAIN = Installation.FOLDER.resolve("domains/allot");

    private final String adminPort = Integer.toString(Installation.port("admin"));
    private final Map<String, String> environment = new HashMap<>();
    private final AtomicBoolean running = new AtomicBoolean();
    private Path home;

    /** The container's properties in arquillian.xml. */
    public static final class Configuration implements ContainerConfiguration {
        private String home;

        public void setHome(String home) {
            this.home = home;
        }

        @Override
        public void validate() {
            Objects.requireNonNull(home, "home");
        }
    }

    @Override
    public Class<Configuration> getConfigurationClass() {
        return Configuration.class;
    }

    @Override
    public void setup(Configuration configuration) {
        home = Path.of(configuration.home).toAbsolutePath();
    }

    @Override
    public ProtocolDescription getDefaultProtocol() {
        return new ProtocolDescription("Local");
    }

    @Override
    public void configure(Properties variables) throws IOException {
        variables.forEach((name, value) -> environment.put((String) name, (String) value));
        Disk.deleteTree(DOMAIN);
        run(List.of(
                BUILT.home()
                        .resolve("server-config/payara-server/create-domain")
                        .toString(),
                home.toString(),
                DOMAIN.toString(),
                Integer.toString(Installation.port("http")),
                adminPort));
        Files.deleteIfExists(Installation.serverLog());
        Files.createSymbolicLink(Installation.serverLog(), DOMAIN.resolve("logs/server.log"));
    }

    @Override
    public Archive<?> archive() {
        EnterpriseArchive ear = ShrinkWrap.createFromZipFile(
                EnterpriseArchive.class, Path.of("target/allot.ear").toFile());
        ear.getAsType(WebArchive.class, Filters.include("/[^/]+\\.war")).forEach(war -> war.addPackage(PROBES));
        return ear;
    }

    @Override
    public void start() {
        // The domain is no child of this process, and would outlive it.
        running.set(true);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        asadmin(
                "start-domain",
                "--domaindir=" + DOMAIN.getParent(),
                "--prebootcommandfile=" + DOMAIN.resolve("config/pre-boot.txt"),
                "--postbootcommandfile=" + DOMAIN.resolve("config/post-boot.txt"),
                "allot");
        asadmin("deploy", BUILT.resourceAdapter().toString());
    }

    @Override
    public ProtocolMetaData deploy(Archive<?> archive) {
        Path file = Installation.FOLDER.resolve(archive.getName());
        archive.as(ZipExporter.class).exportTo(file.toFile(), true);
        asadmin("deploy", file.toString());
        return new ProtocolMetaData();
    }

    @Override
    public void undeploy(Archive<?> archive) {
        asadmin("undeploy", "allot");
    }

    @Override
    public void stop() {
        if (running.getAndSet(false)) {
            asadmin("stop-domain", "--domaindir", DOMAIN.getParent().toString(), "allot");
        }
    }

    private void asadmin(String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(home.resolve("bin/asadmin").toString(), "--host", Ports.LOOPBACK, "--port", adminPort));
        command.addAll(List.of(arguments));
        run(command);
    }

    private void run(List<String> command) {
        Path output = Installation.FOLDER.resolve("command.log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        try {
            if (builder.start().onExit().join().exitValue() != 0) {
                throw new IllegalStateException(String.join(" ", command) + " failed: " + Files.readString(output));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
