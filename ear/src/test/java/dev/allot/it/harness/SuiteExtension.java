package dev.allot.it.harness;

import fish.payara.arquillian.container.payara.managed.PayaraMicroDeployableContainer;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.container.DeploymentException;
import org.jboss.arquillian.container.spi.event.container.AfterStart;
import org.jboss.arquillian.container.spi.event.container.AfterStop;
import org.jboss.arquillian.container.spi.event.container.BeforeStart;
import org.jboss.arquillian.container.spi.event.container.BeforeStop;
import org.jboss.arquillian.core.api.annotation.Observes;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.shrinkwrap.api.Archive;

/** Has Arquillian deploy once for the suite. By itself it deploys once a class, which costs a boot each time. */
public final class SuiteExtension implements LoadableExtension {
    private static final Logger CONTAINER_LOG = Logger.getLogger("fish.payara.arquillian");

    @Override
    public void register(ExtensionBuilder builder) {
        CONTAINER_LOG.setLevel(Level.WARNING);
        Micro.fillPlaceholders();
        if ("payara-server".equals(System.getProperty("arquillian.launch"))) {
            builder.override(DeployableContainer.class, PayaraMicroDeployableContainer.class, PayaraServer.class);
        }
        builder.observer(Lifecycle.class);
    }

    public static final class Lifecycle {
        private Archive<?> archive;
        private boolean deployed;

        public void prepare(@Observes BeforeStart event) throws IOException {
            Server server = event.getDeployableContainer() instanceof Server own ? own : new Micro();
            CompletableFuture<Archive<?>> packed = Crowd.later(server::archive);
            server.configure(Installation.start());
            archive = packed.join();
        }

        public void deploy(@Observes AfterStart event) throws DeploymentException {
            event.getDeployableContainer().deploy(archive);
            deployed = true;
            // Payara Micro reports that it is ready after a failed deployment too.
            Reply health = Client.anonymous().get("/health/ready");
            if (health.status() != 200) {
                throw new DeploymentException("Allot did not deploy; see " + Installation.serverLog());
            }
        }

        public void undeploy(@Observes BeforeStop event) throws DeploymentException {
            if (deployed) {
                event.getDeployableContainer().undeploy(archive);
            }
        }

        public void cleanUp(@Observes AfterStop event) {
            // The container only signals the server, which needs its database to drain.
            ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().command().orElse("").endsWith("java"))
                    .forEach(child -> child.onExit()
                            .completeOnTimeout(child, 30, TimeUnit.SECONDS)
                            .join());
            Installation.stop();
        }
    }
}
