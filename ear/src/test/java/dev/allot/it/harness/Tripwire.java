package dev.allot.it.harness;

/**
 * Runs a test's PL/pgSQL inside each of Allot's transactions that writes an event about one subject. That is how a
 * test parks such a transaction, or has PostgreSQL fail it. The code sees the outbox row as {@code NEW}.
 */
public final class Tripwire implements AutoCloseable {
    /** A trigger takes no parameters, so its text is put together here, from the test's own words. */
    private static final String SET = """
            CREATE SEQUENCE public.trips;
            CREATE FUNCTION public.tripwire() RETURNS trigger LANGUAGE plpgsql AS $$
            DECLARE
                trip bigint := nextval('public.trips');
            BEGIN
                SET LOCAL lock_timeout = '30s';
                %s;
                RETURN NULL;
            END $$;
            CREATE CONSTRAINT TRIGGER tripwire AFTER INSERT ON allot_events.outbox DEFERRABLE INITIALLY %s
                FOR EACH ROW WHEN ('%s' = ANY (NEW.subjects)) EXECUTE FUNCTION public.tripwire()""";

    public enum Moment {
        AT_THE_WRITE("IMMEDIATE"),
        AT_COMMIT("DEFERRED");

        private final String timing;

        Moment(String timing) {
            this.timing = timing;
        }
    }

    /** @param code may use {@code trip}, which counts from 1 and is not rolled back */
    public Tripwire(String subject, Moment moment, String code) {
        Db.execute(SET.formatted(code, moment.timing, subject));
    }

    /** How many transactions have run into it, whether or not they committed. */
    public long trips() {
        return Db.number("SELECT CASE WHEN is_called THEN last_value ELSE 0 END FROM public.trips");
    }

    @Override
    public void close() {
        Db.execute("DROP FUNCTION public.tripwire CASCADE; DROP SEQUENCE public.trips");
    }
}
