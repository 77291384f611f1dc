package dev.allot.launcher;

import dev.allot.client.DataFolder;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** A mixin for the commands that work on a data folder. */
final class DataDirOption {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "The folder for data, secrets and the log.%nDefault: ./data.")
    private Path dataDir = Path.of("data");

    DataFolder folder() {
        return new DataFolder(dataDir);
    }
}
