package dev.allot.waitlist.internal;

import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Row;
import dev.allot.kernel.Sql;
import dev.allot.waitlist.Entry;
import dev.allot.waitlist.Status;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads entries and their positions, with no lock. */
public final class EntryReads {
    private static final String ONE = """
            SELECT l.name, e.*,
                   CASE WHEN e.status = 'waiting' THEN allot_waitlist.ahead(l.id, l.head, e.place) + 1 END AS position
            FROM allot_waitlist.list l
            CROSS JOIN LATERAL (SELECT * FROM allot_waitlist.entry WHERE member = ? AND list_id = l.id LIMIT 1) AS e
            WHERE l.name = ?""";

    private static final String OF_MEMBER = """
            SELECT l.name, e.*,
                   CASE WHEN e.status = 'waiting' THEN allot_waitlist.ahead(l.id, l.head, e.place) + 1 END AS position
            FROM (SELECT * FROM allot_waitlist.entry WHERE member = ? ORDER BY list_id LIMIT ?) AS e
            JOIN allot_waitlist.list l ON l.id = e.list_id
            ORDER BY l.id""";

    // Each status has an index of its own, which only a literal can choose.
    private static final String CONFIRMED = """
            SELECT * FROM allot_waitlist.entry
            WHERE list_id = ? AND status = 'confirmed' AND place > ? ORDER BY place LIMIT ?""";

    private static final String OFFERED = """
            SELECT * FROM allot_waitlist.entry
            WHERE list_id = ? AND status = 'offered' AND place > ? ORDER BY place LIMIT ?""";

    private static final String WAITING = """
            SELECT * FROM allot_waitlist.entry
            WHERE list_id = ? AND status = 'waiting' AND place > ? ORDER BY place LIMIT ?""";

    private record Listed(Entry entry, Place place) {}

    private EntryReads() {}

    public static Entry get(Sql sql, String list, String member) {
        Optional<Entry> entry = sql.first(ONE, EntryReads::view, member, list);
        if (entry.isEmpty()) {
            String name = ListReads.state(sql, list).name();
            throw Problem.notFound("entry on waitlist '" + name + "' for", member)
                    .exception();
        }
        return entry.get();
    }

    public static List<Entry> ofMember(Sql sql, String member, int limit) {
        return sql.list(OF_MEMBER, EntryReads::view, member, limit);
    }

    /** Needs one snapshot: the first position is looked up, and the rest are counted on from it. */
    public static Page<Entry> page(Sql sql, String name, @Nullable Status only, PageRequest page) {
        ListState list = ListReads.state(sql, name);
        Status from = cursorPart(page, 0, Status.CONFIRMED.toString(), word -> Words.parse(Status.class, word));
        Place after = cursorPart(page, 1, "", hex -> new Place(HexFormat.of().parseHex(hex)));
        List<Listed> rows = new ArrayList<>();
        for (Status status : Status.values()) {
            if ((only == null || status == only) && status.compareTo(from) >= 0 && rows.size() < page.fetch()) {
                rows.addAll(
                        stretch(sql, list, status, status == from ? after : Place.START, page.fetch() - rows.size()));
            }
        }
        return Page.of(rows, page, last -> List.of(last.entry().status(), last.place()))
                .map(Listed::entry);
    }

    private static List<Listed> stretch(Sql sql, ListState list, Status status, Place after, int limit) {
        String query = switch (status) {
            case CONFIRMED -> CONFIRMED;
            case OFFERED -> OFFERED;
            case WAITING -> WAITING;
        };
        Arrangement arrangement = list.arrangement();
        List<Listed> rows = new ArrayList<>();
        Long position = null;
        for (Party party : sql.list(query, Party::from, list.id(), after.bytes(), limit)) {
            Place place = arrangement.placeOf(party);
            if (party.isWaiting()) {
                position = 1 + (position == null ? new StoredLine(sql, list).ahead(arrangement, place) : position);
            }
            rows.add(new Listed(party.view(list.name(), position), place));
        }
        return rows;
    }

    private static <T> T cursorPart(PageRequest page, int part, String start, Function<String, T> parse) {
        try {
            return parse.apply(page.afterText(part, start));
        } catch (IllegalArgumentException e) {
            throw Problem.invalid("after", "is not a cursor of this collection").exception();
        }
    }

    private static Entry view(Row row) {
        return Party.from(row).view(row.text("name"), row.numberOrNull("position"));
    }
}
