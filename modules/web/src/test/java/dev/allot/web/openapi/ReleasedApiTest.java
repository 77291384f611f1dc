package dev.allot.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.compare.OpenApiDiffOptions;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;

/** A client written against a release keeps working. Each release adds its document to the folder; none is edited. */
class ReleasedApiTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    /** Clients are told to ignore statuses that they don't know. */
    private static final OpenApiDiffOptions RULES = OpenApiDiffOptions.builder()
            .configProperty("incompatible.response.enum.increased", "false")
            .build();

    static Stream<Path> releases() throws IOException {
        return Files.list(RELEASED);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void isStillServed(Path release) throws IOException {
        assertThat(broken(Files.readString(release), Files.readString(OpenApiTest.DOCUMENT)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /v1/transfers:           | /v1/moves:               | POST /v1/transfers
            balance: {type: integer  | balance: {type: string   | GET /v1/wallets/{wallet}
            stalled                  | blocked                  | GET /v1/waitlists/{list}
            required: [count]        | required: [count, pattern] | POST /v1/code-pools/{pool}/generations
            """)
    void aBreakingChangeIsNoticed(String text, String replacement, String operation) throws IOException {
        String current = Files.readString(OpenApiTest.DOCUMENT);

        assertThat(broken(current, current.replace(text, replacement))).contains(operation);
    }

    @Test
    void aNewStatusIsNoBreak() throws IOException {
        String current = Files.readString(OpenApiTest.DOCUMENT);
        String wider = current.replace("[confirmed, offered, waiting]", "[confirmed, offered, waiting, deferred]");

        assertThat(wider).isNotEqualTo(current);
        assertThat(broken(current, wider)).isEmpty();
    }

    private static List<String> broken(String before, String after) {
        ChangedOpenApi changes = OpenApiCompare.fromContents(before, after, null, RULES);
        return Stream.concat(
                        changes.getMissingEndpoints().stream().map(gone -> gone.getMethod() + " " + gone.getPathUrl()),
                        changes.getChangedOperations().stream()
                                .filter(change -> change.isIncompatible())
                                .map(change -> change.getHttpMethod() + " " + change.getPathUrl()))
                .toList();
    }
}
