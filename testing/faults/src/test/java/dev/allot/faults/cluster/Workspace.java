package dev.allot.faults.cluster;

import dev.allot.embedded.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/** A run's folder below target/. Closing it removes the servers' data and keeps their logs. */
public final class Workspace implements AutoCloseable {
    private final Path root;

    public Workspace(String name) throws IOException {
        root = Path.of("target", name).toAbsolutePath();
        Disk.deleteTree(root);
        Files.createDirectories(root.resolve("data"));
    }

    public Path folder(String name) {
        return root.resolve("data").resolve(name);
    }

    public Path file(String name) {
        return root.resolve(name);
    }

    public Consumer<String> log(String name) {
        return line -> {
            try {
                Files.writeString(
                        file(name + ".log"), line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    @Override
    public void close() throws IOException {
        Disk.deleteTree(root.resolve("data"));
    }
}
