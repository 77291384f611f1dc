package dev.allot.it.harness;

import java.io.IOException;
import java.util.Properties;
import org.jboss.shrinkwrap.api.Archive;

/** What differs between the Payara editions that the suite runs on. */
interface Server {
    /** Test-only beans that are deployed beside the product. */
    String PROBES = "dev.allot.it.probe";

    /** Writes the files that the container reads when it starts. */
    void configure(Properties variables) throws IOException;

    Archive<?> archive();
}
