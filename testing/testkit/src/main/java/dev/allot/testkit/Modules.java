package dev.allot.testkit;

import dev.allot.kernel.Feature;
import dev.allot.kernel.store.Store;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

/** Finds the modules on the class path, as the container would. */
final class Modules {
    private Modules() {}

    static List<Class<? extends Feature>> features() {
        try (ScanResult scan = scan()) {
            return List.copyOf(scan.getClassesImplementing(Feature.class)
                    .filter(type -> type.hasAnnotation(ApplicationScoped.class))
                    .loadClasses(Feature.class));
        }
    }

    static List<Class<?>> stores() {
        try (ScanResult scan = scan()) {
            return scan.getSubclasses(Store.class).loadClasses();
        }
    }

    private static ScanResult scan() {
        return new ClassGraph()
                .acceptPackages("dev.allot")
                .enableAnnotationInfo()
                .scan();
    }
}
