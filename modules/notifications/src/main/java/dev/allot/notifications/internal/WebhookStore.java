package dev.allot.notifications.internal;

import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The webhooks' SQL. */
public final class WebhookStore {
    private static final String FIND = "SELECT * FROM allot_notifications.webhook WHERE name = ?";
    private static final String AFTER =
            "SELECT * FROM allot_notifications.webhook WHERE name > ? ORDER BY name LIMIT ?";

    static final String DELETE = "DELETE FROM allot_notifications.webhook WHERE name = ANY(?::text[])";

    static final String INSERT = """
            INSERT INTO allot_notifications.webhook (created_at, name, url, types, position, slot, secret)
            SELECT ?, name, url, string_to_array(types, ' '), position, slot, secret
            FROM unnest(?::text[], ?::text[], ?::text[], ?::bigint[], ?::bigint[], ?::text[])
                AS given (name, url, types, position, slot, secret)""";

    /** Ends the lease too, so that what the old URL answers is not held against the new one. */
    static final String REPLACE = """
            UPDATE allot_notifications.webhook w
            SET url = given.url, types = string_to_array(given.types, ' '),
                position = greatest(w.position, given.position), failures = 0, last_error = NULL, retry_at = NULL,
                disabled_reason = NULL, lease = NULL, leased_until = NULL
            FROM unnest(?::text[], ?::text[], ?::text[], ?::bigint[]) AS given (name, url, types, position)
            WHERE w.name = given.name""";

    private static final String DUE = """
            SELECT name FROM allot_notifications.webhook
            WHERE disabled_reason IS NULL AND position < ? AND greatest(retry_at, leased_until, now()) <= now()
            """;

    private static final String LEASE_SKIPPING = """
            UPDATE allot_notifications.webhook SET lease = ?, leased_until = now() + ?::interval
            WHERE name = ANY(ARRAY(%s FOR NO KEY UPDATE SKIP LOCKED))
            RETURNING *, now()""".formatted(DUE);

    private static final String RELEASE = """
            UPDATE allot_notifications.webhook
            SET position = ?, last_delivered_at = ?, failures = ?, last_error = ?, retry_at = ?, disabled_reason = ?,
                lease = NULL, leased_until = NULL
            WHERE name = ? AND lease = ?""";

    /** @param since the database's clock when the lease began */
    record Lease(UUID id, Instant since, Endpoint endpoint) {}

    private WebhookStore() {}

    public static Optional<Endpoint> find(Sql sql, String name) {
        return sql.first(FIND, WebhookStore::endpoint, name);
    }

    public static List<Endpoint> after(Sql sql, String name, int limit) {
        return sql.list(AFTER, WebhookStore::endpoint, name, limit);
    }

    static boolean anyDue(Sql sql, long feedHead) {
        return sql.first(DUE, row -> true, feedHead).isPresent();
    }

    static List<Lease> leaseSkipping(Sql sql, long feedHead, Duration length) {
        UUID id = UUID.randomUUID();
        return sql.list(
                LEASE_SKIPPING, row -> new Lease(id, row.time("now"), endpoint(row)), id, length.toString(), feedHead);
    }

    /** Stores nothing, and returns false, if the webhook was changed, deleted or leased again meanwhile. */
    static boolean release(Sql sql, Lease lease, Progress progress) {
        long stored = sql.update(
                RELEASE,
                progress.position(),
                progress.lastDeliveredAt(),
                progress.failures(),
                progress.lastError(),
                progress.retryAt(),
                progress.disabledReason(),
                lease.endpoint().name(),
                lease.id());
        return stored == 1;
    }

    private static Endpoint endpoint(Row row) {
        return new Endpoint(
                row.text("name"),
                (int) row.number("slot"),
                row.text("url"),
                row.texts("types"),
                row.text("secret"),
                row.time("created_at"),
                new Progress(
                        row.number("position"),
                        row.timeOrNull("last_delivered_at"),
                        row.number("failures"),
                        row.textOrNull("last_error"),
                        row.timeOrNull("retry_at"),
                        row.textOrNull("disabled_reason")));
    }
}
