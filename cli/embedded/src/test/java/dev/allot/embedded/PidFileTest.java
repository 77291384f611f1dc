package dev.allot.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PidFileTest {
    @TempDir
    Path folder;

    @Test
    void stopsOnlyAProcessThatCarriesThisFoldersMark() throws IOException {
        PidFile ours = new PidFile(folder);
        PidFile copy = new PidFile(Files.createDirectory(folder.resolve("copy")));
        Process server = new ProcessBuilder("/bin/sh", "-c", "read -r _", ours.mark()).start();
        try {
            copy.write(server.pid());
            copy.stopLeftover("TERM", Duration.ofSeconds(5));
            assertThat(server.isAlive()).isTrue();

            ours.write(server.pid());
            ours.stopLeftover("TERM", Duration.ofSeconds(5));
            assertThat(server.onExit()).succeedsWithin(Duration.ofSeconds(5));
        } finally {
            server.destroyForcibly();
        }
    }
}
