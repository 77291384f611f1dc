package dev.allot.web.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    private static final Path FOLDER = Path.of("src/main/resources/console");
    private static final Pattern REFERENCE = Pattern.compile("['\"]((?:/console/|\\.\\.?/)[^'\"]+)['\"]");

    private final Assets assets = new Assets();

    @Test
    void everyFileThatTheConsoleNamesIsServed() throws IOException {
        List<String> named = new ArrayList<>();
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                URI base = URI.create("/console/").resolve(FOLDER.toUri().relativize(file.toUri()));
                REFERENCE
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(found ->
                                named.add(base.resolve(found.group(1)).getPath().substring("/console/".length())));
            }
        }

        assertThat(named).contains("js/main.js", "lib/lit-html/lit-html.js", "lib/swagger-ui/swagger-ui-bundle.js");
        assertThat(named).filteredOn(path -> assets.find(path).isEmpty()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../openapi.yaml",
                "js/../index.html",
                "/index.html",
                "js//main.js",
                "js\\main.js",
                "js",
                "absent.js",
                "lib/uplot/package.json",
                "lib/swagger-ui/index.html",
                "lib/other/other.js"
            })
    void nothingElseIsServed(String path) {
        assertThat(assets.find(path)).isEmpty();
    }
}
