package dev.allot.kernel.internal.database;

/**
 * The first statements of each kind of transaction. Settings are local to it, so they hold whatever the database's
 * defaults are, and behind a transaction pooler.
 */
public final class Begin {
    /**
     * What right results rest on. The isolation level is harmless in a transaction that is under way at it, and an error
     * in one at another. A commit is flushed, here and on a synchronous standby, and only remote_apply is stronger. A
     * null in an array is no text. A search for partners leaves none out.
     */
    private static final String SOUND = """
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
            SELECT set_config('synchronous_commit',
                    CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true),
                set_config('array_nulls', 'on', true),
                set_config('gin_fuzzy_search_limit', '0', true)""";

    /** The caller's transaction keeps its own timeouts. */
    public static final String IN_CALLERS = SOUND;

    /**
     * A lock is waited for long enough to outlast other batches, and briefly enough that bystanders hardly notice a
     * held row. A frozen node loses its locks after five idle seconds. Plans are made once and never scan a table,
     * which statistics from when it was empty would otherwise suggest.
     */
    public static final String BATCH = SOUND + """
            , set_config('lock_timeout', '250ms', true),
                set_config('idle_in_transaction_session_timeout', '5s', true),
                set_config('statement_timeout', '60s', true),
                set_config('plan_cache_mode', 'force_generic_plan', true),
                set_config('enable_seqscan', 'off', true),
                set_config('jit', 'off', true)""";

    public static final String WORK = SOUND + """
            , set_config('lock_timeout', '1s', true),
                set_config('idle_in_transaction_session_timeout', '5s', true),
                set_config('jit', 'off', true)""";

    public static final String SNAPSHOT = """
            SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
            SELECT set_config('statement_timeout', '10min', true), set_config('jit', 'off', true)""";

    private Begin() {}
}
