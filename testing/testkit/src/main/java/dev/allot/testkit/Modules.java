package dev.allot.testkit;

import dev.allot.kernel.Feature;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Persistence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.persistence.config.PersistenceUnitProperties;
import org.postgresql.ds.PGSimpleDataSource;

/** Finds the modules on the class path, as the container would. */
final class Modules {
    private Modules() {}

    static List<Class<? extends Feature>> features() {
        List<Class<? extends Feature>> features = new ArrayList<>();
        try (ScanResult scan = new ClassGraph()
                .acceptPackages("dev.allot")
                .enableAnnotationInfo()
                .scan()) {
            features.addAll(scan.getClassesImplementing(Feature.class)
                    .filter(type -> type.hasAnnotation(ApplicationScoped.class))
                    .loadClasses(Feature.class));
        }
        return features;
    }

    /** The deployed persistence unit, with local transactions. Entities that are not on the class path are skipped. */
    static EntityManagerFactory entityManagerFactory(PGSimpleDataSource source) {
        return Persistence.createEntityManagerFactory(
                "allot",
                Map.of(
                        PersistenceUnitProperties.TRANSACTION_TYPE,
                        "RESOURCE_LOCAL",
                        PersistenceUnitProperties.JTA_DATASOURCE,
                        "",
                        PersistenceUnitProperties.JDBC_DRIVER,
                        "org.postgresql.Driver",
                        PersistenceUnitProperties.JDBC_URL,
                        source.getUrl(),
                        PersistenceUnitProperties.JDBC_USER,
                        "postgres",
                        PersistenceUnitProperties.CONNECTION_POOL + "default.max",
                        "100"));
    }
}
