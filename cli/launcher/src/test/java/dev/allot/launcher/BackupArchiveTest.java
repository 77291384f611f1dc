package dev.allot.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.client.DataFolder;
import dev.allot.embedded.Postgres;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupArchiveTest {
    @TempDir
    Path folder;

    private Path archive;
    private DataFolder restored;

    @BeforeEach
    void backUp() throws IOException {
        DataFolder data = new DataFolder(folder.resolve("data"));
        Files.createDirectories(Postgres.clusterIn(data.postgres()).resolve("empty"));
        byte[] rows = new byte[100_000];
        new Random(1).nextBytes(rows);
        Files.write(Postgres.clusterIn(data.postgres()).resolve("rows"), rows);
        Files.writeString(data.adminKey(), "key");
        Files.writeString(data.url(), "stale");
        archive = folder.resolve("backup.zip");
        restored = new DataFolder(folder.resolve("restored"));
        assertThat(allot("backup", data)).isZero();
    }

    @Test
    void restoresDataAndSecretsButNeverOverData() {
        assertThat(allot("restore", restored)).isZero();
        assertThat(restored.adminKey()).hasContent("key");
        assertThat(restored.url()).doesNotExist();
        assertThat(Postgres.clusterIn(restored.postgres()).resolve("rows")).hasSize(100_000);
        assertThat(Postgres.clusterIn(restored.postgres()).resolve("empty")).isEmptyDirectory();

        assertThat(allot("restore", restored)).isEqualTo(Allot.FAILED);
        assertThat(allot("backup", restored)).as("over an earlier backup").isEqualTo(Allot.FAILED);
    }

    @Test
    void restoresNothingFromAFlippedBit() throws IOException {
        byte[] bytes = Files.readAllBytes(archive);
        bytes[bytes.length / 2] ^= 1;
        assertRefused(bytes);
    }

    /** A zip has each name twice, before the file and in the index at its end, and no checksum covers either. */
    @ParameterizedTest
    @CsvSource({"true, 1", "true, 128", "false, 1", "false, 128"})
    void restoresNothingFromADamagedName(boolean inIndex, int bit) throws IOException {
        byte[] bytes = Files.readAllBytes(archive);
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        bytes[inIndex ? text.lastIndexOf("rows") : text.indexOf("rows")] ^= (byte) bit;
        assertRefused(bytes);
    }

    @Test
    void restoresNothingFromHalfAFile() throws IOException {
        byte[] bytes = Files.readAllBytes(archive);
        assertRefused(Arrays.copyOf(bytes, bytes.length / 2));
    }

    private void assertRefused(byte[] damaged) throws IOException {
        Files.write(archive, damaged);
        assertThat(allot("restore", restored)).isEqualTo(Allot.FAILED);
        assertThat(restored.root().toFile().list()).containsExactly("lock");
    }

    private int allot(String command, DataFolder data) {
        return Allot.commandLine()
                .execute(command, archive.toString(), "--data-dir", data.root().toString());
    }
}
