package dev.allot.kernel.internal;

/**
 * The first statements of each kind of transaction. Settings are local to it, so they hold whatever the database's
 * defaults are, and behind a transaction pooler.
 */
public final class Begin {
    /** Harmless in a transaction that is under way at this level, and an error in one at another. */
    static final String READ_COMMITTED = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED";

    /**
     * A lock is waited for long enough to outlast other batches, and briefly enough that bystanders hardly notice a
     * held row. A frozen node loses its locks after five idle seconds. Plans are made once and never scan a table,
     * which statistics from when it was empty would otherwise suggest.
     */
    public static final String BATCH = READ_COMMITTED + """
            ; SELECT set_config('lock_timeout', '250ms', true),
                set_config('idle_in_transaction_session_timeout', '5s', true),
                set_config('statement_timeout', '60s', true),
                set_config('plan_cache_mode', 'force_generic_plan', true),
                set_config('enable_seqscan', 'off', true),
                set_config('jit', 'off', true)""";

    public static final String WORK = READ_COMMITTED + """
            ; SELECT set_config('lock_timeout', '1s', true),
                set_config('idle_in_transaction_session_timeout', '5s', true),
                set_config('jit', 'off', true)""";

    public static final String SNAPSHOT = """
            SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
            SELECT set_config('statement_timeout', '10min', true), set_config('jit', 'off', true)""";

    private Begin() {}
}
