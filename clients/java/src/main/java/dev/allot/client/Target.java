package dev.allot.client;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin that finds a running Allot: its address, and a key. No key is ever an argument. */
public final class Target {
    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Allot's address. Default: the Allot that runs on the data folder.")
    private @Nullable URI url;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Where to find the address, and the key unless ALLOT_ADMIN_KEY is set. Default: ./data.")
    private Path dataDir = Path.of("data");

    public AllotClient client() {
        DataFolder folder = new DataFolder(dataDir);
        URI address = Optional.ofNullable(url)
                .or(() -> DataFolder.read(folder.url()).map(URI::create))
                .orElseThrow(() -> new Failure("No Allot is running on " + folder.root()
                        + ". Start one with 'allot serve', or give --data-dir or --url."));
        String key = Optional.ofNullable(System.getenv("ALLOT_ADMIN_KEY"))
                .filter(value -> !value.isBlank())
                .or(() -> DataFolder.read(folder.adminKey()))
                .orElseThrow(() -> new Failure("There is no key in " + folder.adminKey() + ". Set ALLOT_ADMIN_KEY."));
        return new AllotClient(address, key);
    }
}
