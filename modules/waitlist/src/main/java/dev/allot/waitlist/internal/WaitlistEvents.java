package dev.allot.waitlist.internal;

import dev.allot.events.Outbox;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Columns;
import dev.allot.kernel.Writes;
import dev.allot.waitlist.Settings;
import dev.allot.waitlist.Status;
import dev.allot.waitlist.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what happens to entries, twice: as events for subscribers, and as each member's history. */
final class WaitlistEvents {
    private static final String INSERT = """
            INSERT INTO allot_waitlist.history (recorded_at, list_id, member, seats, priority, step, time, kind,
                                                position, line_order, parties, actor, reason, replaced_by)
            SELECT ?, * FROM unnest(?::bigint[], ?::text[], ?::bigint[], ?::bigint[], ?::bigint[], ?::timestamptz[],
                                    ?::text[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])""";

    record Arrived(
            String list,
            String member,
            Status status,
            long seats,
            @Nullable Long position) {}

    /** {@code admitted} says that an operator did it. */
    record Seated(
            String list,
            String member,
            Status status,
            long seats,
            @Nullable Instant offerExpiresAt,
            boolean admitted) {}

    /** {@code status} is the one that the entry had. */
    record Gone(
            String list,
            String member,
            Status status,
            long seats,
            @Nullable String replacedBy) {}

    private record Detail(
            @Nullable Long position,
            @Nullable Settings rules,
            @Nullable String actor,
            @Nullable String reason,
            @Nullable String replacedBy) {
        static final Detail NONE = new Detail(null, null, null, null, null);
    }

    private record Note(long listId, Party party, long step, Instant time, Step.Kind kind, Detail detail) {}

    private final Batch batch;
    private final List<Note> notes = new ArrayList<>();

    WaitlistEvents(Batch batch) {
        this.batch = batch;
    }

    /** Writes no history, which keeps a join to one row: the entry tells its own arrival. */
    void arrived(LockedList list, Party party) {
        Arrived data = new Arrived(list.name(), party.member(), party.status(), party.seats(), party.joinedPosition());
        publish(party.isWaiting() ? "allot.waitlist.waitlisted" : "allot.waitlist.confirmed", list, party, data);
    }

    void promoted(LockedList list, Party party) {
        Step.Kind kind = party.status() == Status.OFFERED ? Step.Kind.OFFERED : Step.Kind.PROMOTED;
        note(list, party, kind, new Detail(null, list.settings(), null, null, null));
        publish("allot.waitlist.promoted", list, party, seated(list, party, false));
    }

    void accepted(LockedList list, Party party) {
        note(list, party, Step.Kind.ACCEPTED, new Detail(null, null, batch.actor(), null, null));
        publish("allot.waitlist.accepted", list, party, seated(list, party.confirmed(), false));
    }

    /** Someone with an offer has been told of the promotion already. */
    void admitted(LockedList list, Party party, @Nullable Long position, @Nullable String reason) {
        note(list, party, Step.Kind.ADMITTED, new Detail(position, null, batch.actor(), reason, null));
        String type = party.isWaiting() ? "allot.waitlist.promoted" : "allot.waitlist.accepted";
        publish(type, list, party, seated(list, party.confirmed(), true));
    }

    void left(LockedList list, Party party) {
        gone("allot.waitlist.left", list, party, Step.Kind.LEFT, new Detail(null, null, batch.actor(), null, null));
    }

    void replaced(LockedList list, Party party, LockedList by) {
        gone("allot.waitlist.left", list, party, Step.Kind.REPLACED, new Detail(null, null, null, null, by.name()));
    }

    void expired(LockedList list, Party party) {
        gone("allot.waitlist.offer-expired", list, party, Step.Kind.OFFER_EXPIRED, Detail.NONE);
    }

    void write(Writes writes) {
        Columns<Note> columns = Columns.of(notes)
                .number(Note::listId)
                .text(note -> note.party().member())
                .number(note -> note.party().seats())
                .number(note -> note.party().priority())
                .number(Note::step)
                .text(Note::time)
                .text(Note::kind)
                .numberOrNull(note -> note.detail().position())
                .text(note -> note.detail().rules() == null
                        ? null
                        : note.detail().rules().order())
                .text(note -> note.detail().rules() == null
                        ? null
                        : note.detail().rules().parties())
                .text(note -> note.detail().actor())
                .text(note -> note.detail().reason())
                .text(note -> note.detail().replacedBy());
        writes.addRows(INSERT, columns, batch.now());
    }

    private void gone(String type, LockedList list, Party party, Step.Kind kind, Detail detail) {
        Step.Kind arrival = party.joinedPosition() == null ? Step.Kind.CONFIRMED : Step.Kind.WAITLISTED;
        Detail where = new Detail(party.joinedPosition(), null, null, null, null);
        notes.add(new Note(list.id(), party, party.ticket(), party.joinedAt(), arrival, where));
        note(list, party, kind, detail);
        publish(
                type,
                list,
                party,
                new Gone(list.name(), party.member(), party.status(), party.seats(), detail.replacedBy()));
    }

    private void note(LockedList list, Party party, Step.Kind kind, Detail detail) {
        notes.add(new Note(list.id(), party, list.nextStep(), batch.now(), kind, detail));
    }

    private void publish(String type, LockedList list, Party party, Object data) {
        Outbox.of(batch).add(type, list.source(), party.member(), data);
    }

    private static Seated seated(LockedList list, Party party, boolean admitted) {
        return new Seated(list.name(), party.member(), party.status(), party.seats(), party.expiresAt(), admitted);
    }
}
