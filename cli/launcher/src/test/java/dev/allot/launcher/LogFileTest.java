package dev.allot.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.embedded.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
    @TempDir
    Path folder;

    @Test
    void keepsTheNewestFiveFiles() throws IOException {
        Consumer<String> log = new LogFile(folder.resolve("allot.log"), 1, new Secrets()).of("payara");
        IntStream.rangeClosed(1, 8).forEach(line -> log.accept("line " + line));
        assertThat(Disk.children(folder)).hasSize(5);
        assertThat(folder.resolve("allot.log")).content().endsWith("Z payara line 8\n");
        assertThat(folder.resolve("allot.log.4")).content().endsWith("line 4\n");
    }

    @Test
    void hidesASecretThatOnlyItsOwnerCanRead() throws IOException {
        Secrets secrets = new Secrets();
        String key = secrets.keptIn(folder.resolve("key"));
        new LogFile(folder.resolve("allot.log"), 1000, secrets).of("payara").accept("password=" + key);
        assertThat(folder.resolve("allot.log")).content().endsWith("password=[hidden]\n");
        assertThat(new Secrets().keptIn(folder.resolve("key"))).isEqualTo(key);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("key"))))
                .isEqualTo("rw-------");
    }
}
