package dev.allot.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModuleBoundariesTest {
    private static final Path MODULES = Path.of("..", "modules");

    private static final Map<String, Set<String>> MAY_USE = Map.of(
            "kernel", Set.of(),
            "events", Set.of("kernel"),
            "access", Set.of("kernel"),
            "wallet", Set.of("kernel", "events"),
            "waitlist", Set.of("kernel", "events", "wallet"),
            "matching", Set.of("kernel", "events"),
            "codes", Set.of("kernel", "events"),
            "notifications", Set.of("kernel", "events"),
            "web", Set.of("kernel", "events", "access", "wallet", "waitlist", "matching", "codes", "notifications"));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importPaths(modules()
                    .map(module -> MODULES.resolve(module).resolve("target/classes"))
                    .toList());

    static Stream<String> modules() {
        return MAY_USE.keySet().stream().sorted();
    }

    @Test
    void everyModuleWithCodeHasItsRules() throws IOException {
        try (Stream<Path> folders = Files.list(MODULES)) {
            assertThat(folders.filter(folder -> Files.exists(folder.resolve("src/main/java"))))
                    .map(folder -> folder.getFileName().toString())
                    .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
        }
        classes().should().resideInAnyPackage(packages(modules())).check(PRODUCT);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void dependenciesPointOneWay(String module) {
        Stream<String> forbidden =
                others(module).filter(other -> !MAY_USE.get(module).contains(other));

        noClasses()
                .that()
                .resideInAPackage(packageOf(module))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(forbidden))
                .check(PRODUCT);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void noOtherModuleUsesItsInternals(String module) {
        noClasses()
                .that()
                .resideOutsideOfPackage(packageOf(module))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(packageOf(module + ".internal"))
                .check(PRODUCT);
    }

    /** SQL is text, which ArchUnit does not see. A qualified name is the only way to another schema's table. */
    @ParameterizedTest
    @MethodSource("modules")
    void namesNoOtherModulesSchema(String module) throws IOException {
        Pattern foreign = Pattern.compile(
                "\\ballot_(" + others(module).collect(Collectors.joining("|")) + ")\\b", Pattern.CASE_INSENSITIVE);
        try (Stream<Path> files = Files.walk(MODULES.resolve(module).resolve("src/main"))) {
            assertThat(files.filter(file -> file.toString().matches(".*\\.(java|sql|xml)")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    foreign.matcher(Files.readString(file)).find())
                            .as("%s names another module's schema", file)
                            .isFalse());
        }
    }

    @Test
    void onlyNotificationsSpeaksJms() {
        noClasses()
                .that()
                .resideOutsideOfPackage(packageOf("notifications"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jakarta.jms..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWebModuleSpeaksServlets() {
        noClasses()
                .that()
                .resideOutsideOfPackage(packageOf("web"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jakarta.servlet..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheKernelTakesJpaLocks() {
        noClasses()
                .that()
                .resideOutsideOfPackage(packageOf("kernel"))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(EntityManager.class, LockModeType.class)
                .check(PRODUCT);
    }

    private static Stream<String> others(String module) {
        return modules().filter(other -> !other.equals(module));
    }

    private static String packageOf(String module) {
        return "dev.allot." + module + "..";
    }

    private static String[] packages(Stream<String> modules) {
        return modules.map(ModuleBoundariesTest::packageOf).toArray(String[]::new);
    }
}
