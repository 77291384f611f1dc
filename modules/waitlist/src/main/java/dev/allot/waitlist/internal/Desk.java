package dev.allot.waitlist.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Columns;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.LockOrder;
import dev.allot.kernel.LockTable;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Part;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Row;
import dev.allot.kernel.Writes;
import dev.allot.waitlist.Join;
import dev.allot.wallet.Payments;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The module's part of a batch: the lists that it has open, and their entries, read many at a time. */
public final class Desk implements Part {
    private static final LockTable<WaitlistRow> LISTS = new LockTable<>(LockOrder.WAITLIST, WaitlistRow.class);

    private static final String NEXT_ID = "SELECT nextval('allot_waitlist.list_id_seq')";

    /** The limit keeps this one probe a member, whatever the planner believes of the table. */
    private static final String ENTRIES = """
            SELECT wanted.n, e.* FROM unnest(?::bigint[], ?::text[]) WITH ORDINALITY AS wanted (list_id, member, n)
            CROSS JOIN LATERAL (SELECT * FROM allot_waitlist.entry
                                WHERE member = wanted.member AND list_id = wanted.list_id LIMIT 1) AS e""";

    private record Name(String list, String member) {}

    private record Unread(OpenList list, String member) {}

    private final Batch batch;
    private final Journal journal;
    private final Seating seating;
    private final Map<String, OpenList> lists = new LinkedHashMap<>();
    private final List<OpenList> created = new ArrayList<>();
    private final List<Name> expected = new ArrayList<>();
    private final List<Name> expectedExits = new ArrayList<>();
    private final List<Join> expectedJoins = new ArrayList<>();

    private Desk(Batch batch) {
        this.batch = batch;
        journal = new Journal(batch);
        seating = new Seating(this, batch, journal);
    }

    public static Desk of(Batch batch) {
        return batch.part(Desk.class, Desk::new);
    }

    public static LockKey key(String list) {
        return LISTS.key(list);
    }

    public void expect(String list, String member) {
        expected.add(new Name(list, member));
    }

    public void expectExit(String list, String member) {
        expect(list, member);
        expectedExits.add(new Name(list, member));
    }

    public void expect(Join join) {
        expect(join.list(), join.member());
        if (join.replaces() != null) {
            expect(join.replaces(), join.member());
        }
        expectedJoins.add(join);
    }

    /** Decides on a list, once the expiries that are due on it have been applied. */
    public <R> Outcome<R> on(String name, Function<OpenList, Outcome<R>> decision) {
        OpenList list = find(name);
        if (list == null) {
            return Outcome.refused(Problem.notFound("waitlist", name));
        }
        seating.catchUp(list);
        return decision.apply(list);
    }

    public Seating seating() {
        return seating;
    }

    Batch batch() {
        return batch;
    }

    @Nullable
    OpenList find(String name) {
        OpenList list = lists.get(name);
        if (list != null) {
            return list;
        }
        WaitlistRow row = batch.row(LISTS, name);
        return row == null ? null : open(row.state());
    }

    OpenList create(String name) {
        OpenList list = open(ListState.empty(batch.sql().number(NEXT_ID), name));
        created.add(list);
        return list;
    }

    @Nullable
    Party entry(OpenList list, String member) {
        if (!list.roster().knows(member)) {
            read(List.of(new Unread(list, member)));
        }
        return list.roster().find(member);
    }

    /** Locks the lists and reads the entries that these parties replace, all at once. */
    void loadReplaced(List<Party> parties) {
        Set<String> unopened = new HashSet<>();
        for (Party party : parties) {
            if (party.replaces() != null) {
                expectExit(party.replaces(), party.member());
                unopened.add(party.replaces());
            }
        }
        unopened.removeAll(lists.keySet());
        if (!unopened.isEmpty()) {
            batch.require(LISTS, unopened);
        }
        load();
    }

    void prepareRefund(Party party) {
        Party.Payment payment = party.refundable();
        if (payment != null) {
            Payments.prepareRefund(batch, payment.wallet(), payment.transaction());
        }
    }

    @Override
    public void load() {
        List<Unread> unread = new ArrayList<>();
        for (Name name : expected) {
            OpenList list = find(name.list());
            if (list != null && !list.roster().knows(name.member())) {
                unread.add(new Unread(list, name.member()));
            }
        }
        read(unread);
        for (Name exit : expectedExits) {
            OpenList list = find(exit.list());
            Party party = list == null ? null : entry(list, exit.member());
            if (party != null) {
                prepareRefund(party);
            }
        }
        for (Join join : expectedJoins) {
            OpenList list = find(join.list());
            if (list != null && list.settings().price() != null) {
                Payments.prepare(batch, join.payer());
            }
        }
        expected.clear();
        expectedExits.clear();
        expectedJoins.clear();
    }

    @Override
    public void write(Writes writes) {
        List<OpenList> changed = lists.values().stream()
                .filter(list -> created.contains(list) || !list.state().equals(list.stored()))
                .toList();
        ListWrites.create(writes, created);
        LineWrites.write(writes, changed);
        ListWrites.update(writes, changed, batch.now());
        LineWrites.rebalance(writes, changed);
        journal.write(writes);
    }

    private OpenList open(ListState state) {
        OpenList list = new OpenList(batch.sql(), state);
        lists.put(state.name(), list);
        return list;
    }

    private void read(List<Unread> unread) {
        if (unread.isEmpty()) {
            return;
        }
        Columns<Unread> keys = Columns.of(unread).number(key -> key.list().id()).text(Unread::member);
        Consumer<Row> remember = row -> {
            Unread key = unread.get((int) row.number("n") - 1);
            key.list().roster().remember(key.member(), Party.from(row));
        };
        batch.sql().each(ENTRIES, remember, keys.arguments());
        unread.forEach(key -> key.list().roster().remember(key.member(), null));
    }
}
