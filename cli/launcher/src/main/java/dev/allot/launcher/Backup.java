package dev.allot.launcher;

import dev.allot.client.DataFolder;
import dev.allot.client.Failure;
import dev.allot.embedded.Broker;
import dev.allot.embedded.Disk;
import dev.allot.embedded.Postgres;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Saves an embedded installation, running or stopped. */
@Command(name = "backup", description = "Save the embedded database, subscriptions and secrets. Allot may be running.")
final class Backup implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The archive to write, such as allot-backup.zip. It must not exist.")
    private Path file = Path.of("");

    @Mixin
    private DataDirOption dataDir = new DataDirOption();

    @Override
    public Integer call() throws IOException {
        DataFolder folder = dataDir.folder();
        if (!Files.isDirectory(Postgres.clusterIn(folder.postgres()))) {
            throw new Failure("There is no embedded database in " + folder.root()
                    + " that this user can read. A database of your own is backed up with PostgreSQL's tools.");
        }
        if (Files.exists(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        Optional<FolderLock> stopped = FolderLock.tryToTake(folder);
        if (stopped.isPresent()) {
            try (FolderLock lock = stopped.get()) {
                lock.clearLeftovers();
                BackupArchive.write(file, folder);
            }
        } else {
            saveRunning(folder);
        }
        System.out.printf(
                Locale.ROOT,
                "Saved %s to %s (%.1f MB). It holds secrets.%n",
                folder.root(),
                file,
                Files.size(file) / 1e6);
        return 0;
    }

    private void saveRunning(DataFolder folder) throws IOException {
        String url = DataFolder.read(folder.databaseUrl())
                .orElseThrow(() -> new Failure(
                        "The data folder is in use, but its database is not running. Try again in a moment."));
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        String password = DataFolder.read(folder.databasePassword()).orElse("");
        try (BackupScratch scratch = new BackupScratch(folder)) {
            DataFolder copy = scratch.copy;
            new Postgres(folder.postgres(), port, password, line -> {}).copyTo(copy.postgres());
            for (Path secret : folder.secrets()) {
                Disk.copyTree(secret, copy.root().resolve(secret.getFileName()));
            }
            // The subscriptions change rarely and can be copied. The journal of messages cannot, while it is written.
            Disk.copyTree(Broker.subscriptionsIn(folder.broker()), Broker.subscriptionsIn(copy.broker()));
            BackupArchive.write(file, copy);
        } catch (SQLException e) {
            throw new Failure("Cannot connect to the embedded database: " + e.getMessage(), e);
        }
    }
}
