package dev.allot.matching.internal;

import dev.allot.kernel.Columns;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * What a batch reads under its queues' locks. Nothing here waits. A lateral subquery with a limit stays an index
 * probe for each key, whatever the statistics were when the statement was planned.
 */
record MatchingStore(Sql sql) {
    private static final String TICKETS_AND_FRONTS = """
            SELECT false AS at_front, t.*
            FROM unnest(?::bigint[], ?::text[]) AS k (queue_id, member),
                 LATERAL (SELECT * FROM allot_matching.tickets_with_partners
                          WHERE queue_id = k.queue_id AND member = k.member LIMIT 1) t
            UNION ALL
            SELECT true, t.*
            FROM unnest(?::bigint[], ?::bigint[], ?::bigint[]) AS f (queue_id, first_place, size),
                 LATERAL (SELECT * FROM allot_matching.tickets_with_partners
                          WHERE queue_id = f.queue_id AND status = 'waiting' AND place >= f.first_place
                          ORDER BY place LIMIT f.size) t
            ORDER BY place""";

    private static final String IN_LINE = """
            SELECT * FROM allot_matching.tickets_with_partners
            WHERE queue_id = ? AND status = 'waiting' AND place > ? ORDER BY place LIMIT ?""";

    /** Materialised, or the planner would walk the line in order and test every ticket. */
    private static final String SEARCH = """
            WITH hits AS MATERIALIZED (
                SELECT queue_id, place, member FROM allot_matching.terms WHERE terms @@ (SELECT ?::tsquery))
            SELECT t.*
            FROM (SELECT * FROM hits WHERE queue_id = ? AND place > ? ORDER BY place LIMIT ?) h,
                 LATERAL (SELECT * FROM allot_matching.tickets_with_partners
                          WHERE queue_id = h.queue_id AND member = h.member LIMIT 1) t
            ORDER BY h.place""";

    private static final String MATCHES = """
            SELECT m.*
            FROM unnest(?::bigint[], ?::uuid[]) AS k (queue_id, id),
                 LATERAL (SELECT * FROM allot_matching.matches WHERE id = k.id LIMIT 1) m
            WHERE m.queue_id = k.queue_id""";

    private static final String DUE_TICKETS = """
            SELECT * FROM allot_matching.tickets_with_partners
            WHERE queue_id = ? AND due_at BETWEEN ? AND ? ORDER BY due_at LIMIT ?""";

    private static final String DUE_MATCHES = """
            SELECT * FROM allot_matching.matches
            WHERE queue_id = ? AND status = 'active' AND ends_at BETWEEN ? AND ? ORDER BY ends_at LIMIT ?""";

    private static final String DUE_MATCH_SIZES = """
            SELECT (SELECT coalesce(sum(octet_length(t.profile)), 0)
                    FROM unnest(m.members) AS k (member),
                         LATERAL (SELECT profile FROM allot_matching.tickets
                                  WHERE queue_id = m.queue_id AND member = k.member LIMIT 1) t) AS bytes
            FROM (%s) m""".formatted(DUE_MATCHES);

    private static final String NEXT_DEADLINE = """
            (SELECT due_at FROM allot_matching.tickets WHERE queue_id = ? AND due_at > ? ORDER BY due_at LIMIT 1)
            UNION ALL
            (SELECT ends_at FROM allot_matching.matches
             WHERE queue_id = ? AND status = 'active' AND ends_at > ? ORDER BY ends_at LIMIT 1)
            ORDER BY due_at LIMIT 1""";

    /** A member or a match of one queue. */
    record Key(long queueId, String name) {}

    /** The first waiters of one queue. */
    record Front(long queueId, long firstPlace, int size) {}

    /** By queue, in line order. */
    record Found(Map<Long, List<StoredTicket>> tickets, Map<Long, List<StoredTicket>> fronts) {}

    long nextQueueId() {
        return sql.number("SELECT nextval('allot_matching.queue_ids')");
    }

    Found ticketsAndFronts(Collection<Key> members, Collection<Front> fronts) {
        Found found = new Found(new HashMap<>(), new HashMap<>());
        sql.each(
                TICKETS_AND_FRONTS,
                row -> (row.flag("at_front") ? found.fronts() : found.tickets())
                        .computeIfAbsent(row.number("queue_id"), id -> new ArrayList<>())
                        .add(StoredTicket.of(row)),
                arguments(members, fronts));
        return found;
    }

    /** The bytes of the profiles that {@link #ticketsAndFronts} would read. */
    long size(Collection<Key> members, Collection<Front> fronts) {
        return sql.list(sizesOf(TICKETS_AND_FRONTS), MatchingStore::bytes, arguments(members, fronts)).stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    List<Long> inLineSizes(long queueId, long afterPlace, int most) {
        return sql.list(sizesOf(IN_LINE), MatchingStore::bytes, queueId, afterPlace, most);
    }

    List<Long> dueTicketSizes(long queueId, Instant from, Instant to, int most) {
        return sql.list(sizesOf(DUE_TICKETS), MatchingStore::bytes, queueId, from, to, most);
    }

    List<Long> dueMatchSizes(long queueId, Instant from, Instant to, int most) {
        return sql.list(DUE_MATCH_SIZES, MatchingStore::bytes, queueId, from, to, most);
    }

    /** PostgreSQL knows a text's length without fetching it. */
    static String sizesOf(String tickets) {
        return "SELECT coalesce(octet_length(profile), 0) AS bytes FROM (" + tickets + ") sized";
    }

    List<StoredTicket> tickets(long queueId, List<String> members) {
        List<Key> keys =
                members.stream().map(member -> new Key(queueId, member)).toList();
        return ticketsAndFronts(keys, List.of()).tickets().getOrDefault(queueId, List.of());
    }

    List<StoredTicket> inLine(long queueId, long afterPlace, int most) {
        return sql.list(IN_LINE, StoredTicket::of, queueId, afterPlace, most);
    }

    List<StoredTicket> search(long queueId, String query, long afterPlace, int most) {
        return sql.list(SEARCH, StoredTicket::of, query, queueId, afterPlace, most);
    }

    void matches(Collection<Key> ids, BiConsumer<Long, Meeting> reader) {
        sql.each(
                MATCHES,
                row -> reader.accept(row.number("queue_id"), Meeting.of(row)),
                columns(ids).arguments());
    }

    Optional<Meeting> match(long queueId, UUID id) {
        return sql.first(
                MATCHES,
                Meeting::of,
                columns(List.of(new Key(queueId, id.toString()))).arguments());
    }

    List<StoredTicket> dueTickets(long queueId, Instant from, Instant to, int most) {
        return sql.list(DUE_TICKETS, StoredTicket::of, queueId, from, to, most);
    }

    List<Meeting> dueMatches(long queueId, Instant from, Instant to, int most) {
        return sql.list(DUE_MATCHES, Meeting::of, queueId, from, to, most);
    }

    Optional<Instant> nextDeadline(long queueId, Instant after) {
        return sql.first(NEXT_DEADLINE, row -> row.time("due_at"), queueId, after, queueId, after);
    }

    static long bytes(Row row) {
        return row.number("bytes");
    }

    private static Object[] arguments(Collection<Key> members, Collection<Front> fronts) {
        return Stream.of(
                        columns(members).arguments(),
                        Columns.of(fronts)
                                .number(Front::queueId)
                                .number(Front::firstPlace)
                                .number(Front::size)
                                .arguments())
                .flatMap(Arrays::stream)
                .toArray();
    }

    private static Columns<Key> columns(Collection<Key> keys) {
        return Columns.of(keys).number(Key::queueId).text(Key::name);
    }
}
