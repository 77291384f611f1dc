package dev.allot.launcher;

import dev.allot.client.DataFolder;
import dev.allot.client.Failure;
import dev.allot.embedded.Disk;
import dev.allot.embedded.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Fills a data folder from a backup. It never replaces a database. */
@Command(name = "restore", description = "Restore a backup into a data folder that has no database.")
final class Restore implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "An archive from 'allot backup'.")
    private Path file = Path.of("");

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    @Override
    public Integer call() throws IOException {
        DataFolder folder = dataDir.folder();
        try (FolderLock lock = FolderLock.take(folder)) {
            if (Files.exists(Postgres.clusterIn(folder.postgres())) || Files.exists(folder.broker())) {
                throw new Failure(folder.root() + " already holds data. Move it away, or give another --data-dir.");
            }
            lock.requireSameUser();
            lock.clearLeftovers();
            DataFolder unpacked = new DataFolder(folder.root().resolve("restore.partial"));
            Disk.deleteTree(unpacked.root());
            try {
                BackupArchive.read(file, unpacked);
                Disk.syncTree(unpacked.root());
                for (Path part : BackupArchive.parts(unpacked)) {
                    Path place = folder.root().resolve(unpacked.root().relativize(part));
                    Disk.privateFolder(place.resolveSibling(""));
                    Disk.rename(part, place);
                }
            } finally {
                Disk.deleteTree(unpacked.root());
            }
        }
        System.out.println("Restored " + file + " to " + folder.root() + ". Start it with 'allot serve'.");
        return 0;
    }
}
