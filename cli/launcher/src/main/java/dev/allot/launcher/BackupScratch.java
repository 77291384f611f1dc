package dev.allot.launcher;

import dev.allot.client.DataFolder;
import dev.allot.embedded.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Where the backup of a running Allot gathers its copy. Its lock tells one in use from one that was abandoned. */
final class BackupScratch implements AutoCloseable {
    private static final String PREFIX = ".unfinished-backup-";

    final DataFolder copy;
    private final FolderLock lock;

    BackupScratch(DataFolder folder) throws IOException {
        clearAbandoned(folder);
        copy = new DataFolder(Files.createTempDirectory(folder.root(), PREFIX));
        lock = FolderLock.take(copy);
    }

    /** Removes what interrupted backups left, each up to the size of the database. One of root's waits for root. */
    static void clearAbandoned(DataFolder folder) throws IOException {
        for (Path path : Disk.children(folder.root())) {
            if (path.getFileName().toString().startsWith(PREFIX) && Files.isWritable(path)) {
                Optional<FolderLock> abandoned = FolderLock.tryToTake(new DataFolder(path));
                if (abandoned.isPresent()) {
                    remove(path, abandoned.get());
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        remove(copy.root(), lock);
    }

    private static void remove(Path scratch, FolderLock lock) throws IOException {
        try (lock) {
            Disk.deleteTree(scratch);
        }
    }
}
