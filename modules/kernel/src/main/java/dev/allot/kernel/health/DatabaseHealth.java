package dev.allot.kernel.health;

import dev.allot.kernel.ProblemException;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.Started;
import dev.allot.kernel.internal.database.Outages;
import dev.allot.kernel.internal.database.PooledDatabase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.logging.Logger;

/** Whether the database takes writes, and whether it is set up to keep them. */
@ApplicationScoped
public class DatabaseHealth {
    private static final Logger LOG = Logger.getLogger(DatabaseHealth.class.getName());

    private static final String IS_READ_ONLY = "SELECT (current_setting('transaction_read_only') = 'on')::int";

    /** A new table needs a new file, where a row might fit into a gap that the next write would not find. */
    private static final String TRY_THE_DISK = """
            SELECT pg_advisory_xact_lock(418430545781);
            CREATE TABLE allot_kernel.room AS SELECT repeat('x', 1000) FROM generate_series(1, 1000);
            DROP TABLE allot_kernel.room""";

    /** The settings that a promise rests on, and that no transaction can put right for itself. */
    private static final String WARNINGS = """
            SELECT name || ' is ' || unsafe || ': ' || effect AS warning
            FROM (VALUES
                ('fsync', 'off', 'a power cut can lose or corrupt what was acknowledged.'),
                ('full_page_writes', 'off', 'a power cut can corrupt the data, unless the storage writes pages whole.'),
                ('data_sync_retry', 'on', 'a write that the disk refused can be taken for done.'),
                ('zero_damaged_pages', 'on', 'damaged rows vanish, and can be handed out again.'),
                ('session_replication_role', 'replica', 'the ledger is not kept append-only.'),
                ('track_activities', 'off', 'a node that freezes can keep its locks.')
            ) AS setting (name, unsafe, effect)
            WHERE current_setting(name) = unsafe
            UNION ALL
            SELECT oid::regclass || ' is unlogged: a crash empties it.' FROM pg_class
            WHERE relpersistence = 'u' AND relkind = 'r' AND starts_with(relnamespace::regnamespace::text, 'allot_')""";

    @Inject
    PooledDatabase database;

    @Inject
    Outages outages;

    void start(@Observes Started started) {
        warnings().forEach(warning -> LOG.warning("In the database, " + warning));
    }

    /** Why a write would fail now, if it would. */
    public Optional<String> trouble() {
        try {
            if (database.readForHealth(sql -> sql.number(IS_READ_ONLY)) == 1) {
                return Optional.of(Outage.READ_ONLY);
            }
            if (outages.wasDiskFull()) {
                database.transaction(sql -> {
                    sql.execute(TRY_THE_DISK);
                    return true;
                });
                outages.diskHasRoom();
            }
            return Optional.empty();
        } catch (SqlFailure | ProblemException e) {
            return Optional.of(Outage.explain(e));
        }
    }

    /** One sentence for each setting that puts a promise at risk. */
    public List<String> warnings() {
        return database.read(sql -> sql.list(WARNINGS, row -> row.text("warning")));
    }
}
