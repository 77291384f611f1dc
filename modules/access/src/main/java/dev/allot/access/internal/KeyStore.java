package dev.allot.access.internal;

import dev.allot.access.ApiKey;
import dev.allot.access.Caller;
import dev.allot.access.Role;
import dev.allot.kernel.Ids;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sha256;
import dev.allot.kernel.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** The SQL of API keys. Keys are long and random, so a plain hash protects them. */
public final class KeyStore {
    static final String INSERT = """
            INSERT INTO allot_access.api_key (id, name, role, created_at, hash)
            SELECT * FROM unnest(?::uuid[], ?::text[], ?::text[], ?::timestamptz[], ?::bytea[])""";

    static final String REVOKE =
            "UPDATE allot_access.api_key SET revoked_at = ? WHERE id = ANY(?::uuid[]) AND revoked_at IS NULL";

    /** A revoked key keeps its row, so that starting with it again does not bring it back. */
    private static final String INSERT_IF_UNKNOWN = """
            INSERT INTO allot_access.api_key (id, name, role, created_at, hash) VALUES (?, 'admin', 'admin', now(), ?)
            ON CONFLICT (hash) DO NOTHING""";

    private static final String BY_HASH =
            "SELECT name, role FROM allot_access.api_key WHERE hash = ? AND revoked_at IS NULL";

    private static final String LIST = """
            SELECT id, name, role, created_at FROM allot_access.api_key
            WHERE revoked_at IS NULL AND id::text COLLATE "C" > ? ORDER BY id LIMIT ?""";

    private KeyStore() {}

    public static boolean exists(Sql sql, UUID id) {
        return sql.number("SELECT count(*) FROM allot_access.api_key WHERE id = ?", id) > 0;
    }

    public static List<ApiKey> list(Sql sql, String afterId, int limit) {
        return sql.list(
                LIST,
                row -> new ApiKey(row.text("id"), row.text("name"), role(row), row.time("created_at"), null),
                afterId,
                limit);
    }

    static Optional<Caller> find(Sql sql, String key) {
        return sql.first(BY_HASH, row -> new Caller(row.text("name"), role(row)), (Object) Sha256.of(key));
    }

    static long addFirstKey(Sql sql, String key) {
        return sql.update(INSERT_IF_UNKNOWN, Ids.next(Instant.now()), Sha256.of(key));
    }

    private static Role role(Row row) {
        return Role.valueOf(row.text("role").toUpperCase(Locale.ROOT));
    }
}
