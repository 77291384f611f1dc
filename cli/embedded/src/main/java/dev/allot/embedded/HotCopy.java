package dev.allot.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;

/** Copies a running cluster with PostgreSQL's low-level backup API. The embedded programs include no pg_basebackup. */
final class HotCopy {
    private static final String WAL = "pg_wal";

    /** Folders that must exist in the copy, but whose contents belong to the running server. */
    private static final Set<String> LEFT_EMPTY = Set.of(
            WAL, "pg_replslot", "pg_dynshmem", "pg_notify", "pg_serial", "pg_snapshots", "pg_stat_tmp", "pg_subtrans");

    private static final Set<String> LEFT_OUT =
            Set.of("postmaster.pid", "postmaster.opts", "pg_internal.init", "pgsql_tmp");

    private HotCopy() {}

    /** The copy holds every commit that was acknowledged before this call. */
    static void take(Connection connection, Path cluster, Path copy) throws IOException {
        try (Statement statement = connection.createStatement()) {
            // The slot keeps the log that the copy will replay, and goes with the connection.
            statement.execute("select pg_create_physical_replication_slot('copy_' || pg_backend_pid(), true, true)");
            statement.execute("select pg_backup_start('allot', true)");
            copyContents(cluster, copy);
            try (ResultSet stop = statement.executeQuery("select labelfile from pg_backup_stop(false)")) {
                stop.next();
                Files.writeString(copy.resolve("backup_label"), stop.getString(1));
            }
            copyLog(statement, cluster.resolve(WAL), copy.resolve(WAL));
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Leaves out the recycled segments beyond the one in use, which hold nothing yet. */
    private static void copyLog(Statement statement, Path from, Path to) throws IOException, SQLException {
        String segments = """
                select name from pg_ls_waldir()
                where name like '%.history'
                   or name ~ '^[0-9A-F]{24}$' and name <= pg_walfile_name(pg_current_wal_lsn() - 1)
                  and name >= (select pg_walfile_name(restart_lsn) from pg_replication_slots
                               where slot_name = 'copy_' || pg_backend_pid())""";
        try (ResultSet names = statement.executeQuery(segments)) {
            while (names.next()) {
                Files.copy(from.resolve(names.getString(1)), to.resolve(names.getString(1)));
            }
        }
    }

    private static void copyContents(Path from, Path to) throws IOException {
        for (Path path : Disk.children(from)) {
            String name = path.getFileName().toString();
            try {
                if (LEFT_EMPTY.contains(name)) {
                    Disk.privateFolder(to.resolve(name));
                } else if (Files.isDirectory(path) && !LEFT_OUT.contains(name)) {
                    copyContents(path, Disk.privateFolder(to.resolve(name)));
                } else if (!LEFT_OUT.contains(name)) {
                    Files.copy(path, to.resolve(name));
                }
            } catch (NoSuchFileException e) {
                // The server dropped it meanwhile, and replaying the log will do the same.
                if (Files.exists(path)) {
                    throw e;
                }
            }
        }
    }
}
