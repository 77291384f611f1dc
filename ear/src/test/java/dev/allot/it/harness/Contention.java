package dev.allot.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

/** Deadlocks as PostgreSQL counts them, and retries as Allot does. A retry would hide a lock taken out of order. */
public record Contention(long deadlocks, long retries) {
    private static final String DEADLOCKS = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()";

    public static Contention now() {
        Reply stats = Client.withKey(Installation.adminKey()).get("/v1/stats").expect(200);
        return new Contention(Db.number(DEADLOCKS), stats.number("retries"));
    }

    public Contention since() {
        Contention now = now();
        return new Contention(now.deadlocks - deadlocks, now.retries - retries);
    }

    public void assertNoneSince() {
        assertThat(since()).isEqualTo(new Contention(0, 0));
    }
}
