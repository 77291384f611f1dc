package dev.allot.waitlist.internal;

import dev.allot.kernel.Row;
import dev.allot.waitlist.Entry;
import dev.allot.waitlist.Status;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An entry as it is stored.
 *
 * @param ticket the list's step at which it joined
 * @param joinedPosition null if it was seated on arrival
 */
record Party(
        String member,
        long ticket,
        Status status,
        long seats,
        long priority,
        Instant joinedAt,
        @Nullable Long joinedPosition,
        @Nullable Instant expiresAt,
        @Nullable String replaces,
        @Nullable Payment payment) {
    record Payment(String wallet, String transaction) {}

    static Party from(Row row) {
        String transaction = row.textOrNull("payment");
        return new Party(
                row.text("member"),
                row.number("ticket"),
                Words.parse(Status.class, row.text("status")),
                row.number("seats"),
                row.number("priority"),
                row.time("joined_at"),
                row.numberOrNull("joined_position"),
                row.timeOrNull("expires_at"),
                row.textOrNull("replaces"),
                transaction == null ? null : new Payment(row.text("wallet"), transaction));
    }

    boolean isWaiting() {
        return status == Status.WAITING;
    }

    boolean isDue(Instant now) {
        return expiresAt != null && !expiresAt.isAfter(now);
    }

    Party waitingAt(long position) {
        return new Party(member, ticket, Status.WAITING, seats, priority, joinedAt, position, null, replaces, payment);
    }

    Party offeredUntil(Instant expiry) {
        return new Party(
                member, ticket, Status.OFFERED, seats, priority, joinedAt, joinedPosition, expiry, replaces, payment);
    }

    Party confirmed() {
        return new Party(
                member, ticket, Status.CONFIRMED, seats, priority, joinedAt, joinedPosition, null, replaces, payment);
    }

    Party paidBy(Payment paid) {
        return new Party(member, ticket, status, seats, priority, joinedAt, joinedPosition, expiresAt, replaces, paid);
    }

    /** What leaving now would give back. */
    @Nullable
    Payment refundable() {
        return status == Status.CONFIRMED ? null : payment;
    }

    @Nullable
    String wallet() {
        return payment == null ? null : payment.wallet();
    }

    @Nullable
    String transaction() {
        return payment == null ? null : payment.transaction();
    }

    Entry view(String list, @Nullable Long position) {
        return new Entry(
                list,
                member,
                status,
                seats,
                position,
                priority,
                joinedAt,
                expiresAt,
                replaces,
                wallet(),
                transaction());
    }
}
