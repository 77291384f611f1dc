package dev.allot.launcher;

import dev.allot.client.DataFolder;
import dev.allot.client.Failure;
import dev.allot.embedded.Disk;
import dev.allot.embedded.Postgres;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A backup: a zip of those parts of a data folder that cannot be made again. */
final class BackupArchive {
    private static final String FORMAT = "Allot backup, format 1";

    private BackupArchive() {}

    /** The parts that exist. The database is last, since a folder that has it counts as complete. */
    static List<Path> parts(DataFolder folder) {
        return Stream.concat(
                        folder.secrets().stream(), Stream.of(folder.broker(), Postgres.clusterIn(folder.postgres())))
                .filter(Files::exists)
                .toList();
    }

    /** The file is for its owner only, and gets its name when it is complete and on disk. */
    static void write(Path file, DataFolder folder) throws IOException {
        Path draft = Files.createTempFile(
                file.toAbsolutePath().resolveSibling("").toRealPath(), file.getFileName() + ".", ".partial");
        // Ctrl-C runs no finally block.
        draft.toFile().deleteOnExit();
        try {
            try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                zip.setComment(FORMAT);
                zip.setLevel(Deflater.BEST_SPEED);
                for (Path part : parts(folder)) {
                    for (Path path : Disk.tree(part)) {
                        add(zip, folder.root().relativize(path).toString(), path);
                    }
                }
            }
            Disk.syncTree(draft);
            Disk.rename(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unpacks into an empty folder. The stream checks each file's checksum, and the index vouches for its name. */
    static void read(Path file, DataFolder folder) throws IOException {
        try (ZipFile index = new ZipFile(file.toFile());
                var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (!FORMAT.equals(index.getComment())) {
                throw new ZipException("'allot backup' did not write it");
            }
            for (ZipEntry listed : index.stream().toList()) {
                ZipEntry entry = zip.getNextEntry();
                if (entry == null || !entry.getName().equals(listed.getName())) {
                    throw new ZipException("its files differ from its index");
                }
                extract(zip, entry, folder.root());
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Failure(
                    file + " is damaged or is not a backup: " + e.getMessage() + ". Nothing was restored.", e);
        }
    }

    private static void add(ZipOutputStream zip, String name, Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            throw new Failure(path + " is a symbolic link, which a backup does not follow.");
        }
        if (Files.isDirectory(path)) {
            zip.putNextEntry(new ZipEntry(name + "/"));
        } else if (!name.endsWith("/postmaster.pid")) {
            zip.putNextEntry(new ZipEntry(name));
            Files.copy(path, zip);
        }
    }

    private static void extract(ZipInputStream zip, ZipEntry entry, Path root) throws IOException {
        Path path = root.resolve(entry.getName()).normalize();
        if (!path.startsWith(root)) {
            throw new ZipException("an entry lies outside the data folder");
        }
        Disk.privateFolder(entry.isDirectory() ? path : path.resolveSibling(""));
        if (!entry.isDirectory()) {
            try (OutputStream out = Files.newOutputStream(Disk.privateFile(path))) {
                zip.transferTo(out);
            }
        }
    }
}
