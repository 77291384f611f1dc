package dev.allot.launcher;

import dev.allot.client.DataFolder;
import dev.allot.client.Failure;
import dev.allot.embedded.Disk;
import dev.allot.embedded.Payara;
import dev.allot.embedded.Postgres;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** Sole use of a data folder. The operating system lets go of it however this process ends. */
final class FolderLock implements AutoCloseable {
    private final DataFolder folder;
    private final FileChannel file;

    private FolderLock(DataFolder folder, FileChannel file) {
        this.folder = folder;
        this.file = file;
    }

    static FolderLock take(DataFolder folder) throws IOException {
        return tryToTake(folder)
                .orElseThrow(() -> new Failure("The data folder " + folder.root() + " is in use by another Allot"
                        + DataFolder.read(folder.lock())
                                .map(pid -> " (process " + pid + ")")
                                .orElse("")
                        + ". Stop it, or give another --data-dir."));
    }

    static Optional<FolderLock> tryToTake(DataFolder folder) throws IOException {
        Disk.privateFolder(folder.root());
        FileChannel file = FileChannel.open(folder.lock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (file.tryLock() == null) {
            file.close();
            return Optional.empty();
        }
        file.truncate(0)
                .write(StandardCharsets.UTF_8.encode(ProcessHandle.current().pid() + "\n"));
        return Optional.of(new FolderLock(folder, file));
    }

    /** Files that root added to another user's folder would stop that user's next start. */
    void requireSameUser() throws IOException {
        String owner = Files.getOwner(folder.lock()).getName();
        if ("root".equals(System.getProperty("user.name")) && !owner.equals("root")) {
            throw new Failure(
                    "The data folder " + folder.root() + " belongs to " + owner + ". Run Allot as that user.");
        }
    }

    /** Stops what a killed launcher left running, in the order of an ordinary stop. */
    void clearLeftovers() throws IOException {
        Payara.stopLeftover(folder.payara());
        Postgres.stopLeftover(folder.postgres());
        Files.deleteIfExists(folder.url());
        Files.deleteIfExists(folder.databaseUrl());
        BackupScratch.clearAbandoned(folder);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
