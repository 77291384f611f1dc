package dev.allot.embedded;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Files that only their owner can read, and that an interrupted start never leaves half made. */
public final class Disk {
    private Disk() {}

    /** Fills an empty folder. */
    public interface Filler {
        void fill(Path folder) throws IOException;
    }

    /** Creates the folder and its parents, if they are missing, for the owner alone. */
    public static Path privateFolder(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Creates an empty file for the owner alone. */
    public static Path privateFile(Path file) throws IOException {
        return Files.createFile(
                file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    /** Replaces the file in one durable step. */
    public static void writePrivate(Path file, String text) throws IOException {
        Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), ".draft", null);
        Files.writeString(draft, text);
        sync(draft);
        rename(draft, file);
    }

    /** Makes the folder unless it exists. It gets its name only when it is complete. */
    public static void makeOnce(Path folder, Filler filler) throws IOException {
        if (Files.exists(folder)) {
            return;
        }
        Path draft = folder.resolveSibling(folder.getFileName() + ".partial");
        deleteTree(draft);
        filler.fill(privateFolder(draft));
        rename(draft, folder);
    }

    /** Writes everything below the folder through to the disk. */
    public static void syncTree(Path folder) throws IOException {
        for (Path path : tree(folder)) {
            if (!Files.isSymbolicLink(path)) {
                sync(path);
            }
        }
    }

    /** Copies a file, or a folder with everything below it. If there is none, it does nothing. */
    public static void copyTree(Path from, Path to) throws IOException {
        if (Files.isDirectory(from)) {
            privateFolder(to);
            for (Path child : children(from)) {
                copyTree(child, to.resolve(child.getFileName()));
            }
        } else if (Files.exists(from)) {
            Files.copy(from, to);
        }
    }

    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            for (Path path : tree(root)) {
                Files.delete(path);
            }
        }
    }

    /** The root and everything below it, children before their parents. */
    public static List<Path> tree(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }

    public static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }

    /** Moves in one durable step. */
    public static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        sync(to.toAbsolutePath().resolveSibling("."));
    }

    private static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }
}
