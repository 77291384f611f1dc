package dev.allot.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** One run of the allot command. */
record Run(Process process, Path outputFile) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    Run awaitReady() {
        await().atMost(PATIENCE).until(() -> output().contains("Allot is ready") || !process.isAlive());
        assertThat(output()).contains("Allot is ready");
        return this;
    }

    int awaitExit() {
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        return process.exitValue();
    }

    /** Asserts that it ends with the status, and returns what it printed. */
    String expect(int status) {
        assertThat(awaitExit()).as(this::output).isEqualTo(status);
        return output();
    }

    /** Asserts that it fails with one message and no stack trace, and returns what it printed. */
    String refusal() {
        String output = expect(2);
        assertThat(output).containsOnlyOnce("allot: ").doesNotContain("\tat ", "Allot is ready");
        return output;
    }

    Run stop() {
        process.destroy();
        awaitExit();
        return this;
    }

    String output() {
        try {
            return Files.readString(outputFile);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
