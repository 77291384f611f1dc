package dev.allot.waitlist;

import dev.allot.kernel.Command;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The rules at their plainest: whole lines in memory, sorted whenever they are needed, one command at a time. */
final class Model {
    private static final class Member {
        final Join join;
        final long ticket;
        final long paid;
        Status status = Status.WAITING;
        Instant expiry;

        Member(Join join, long ticket, long paid) {
            this.join = join;
            this.ticket = ticket;
            this.paid = paid;
        }
    }

    private static final class Seats {
        final Map<String, Member> members = new HashMap<>();
        final List<String> events = new ArrayList<>();
        Settings settings;
        String seed;
        long drawnAfter = -1;
    }

    private final Map<String, Seats> lists = new HashMap<>();
    private final Set<Seats> unsettled = new LinkedHashSet<>();
    private long tickets;

    /** Of the one wallet that pays for everyone. */
    long balance;

    Instant now;

    void create(String name, Settings settings, String seed) {
        Seats list = new Seats();
        list.settings = settings;
        list.seed = seed;
        lists.put(name, list);
    }

    List<String> events(String name) {
        return lists.get(name).events;
    }

    List<String> entries(String name) {
        Seats list = lists.get(name);
        return Stream.of(Status.values())
                .flatMap(status -> sorted(list, status).stream())
                .map(member -> show(list, member))
                .toList();
    }

    /** The answer, in the form of {@link ModelTest#show}. */
    String run(Command<?> command) {
        Seats list = lists.get(command.locks().get(0).name());
        expire(list);
        settle();
        String answer;
        if (command instanceof Join join) {
            answer = join(list, join);
        } else if (command instanceof Leave leave) {
            remove(list, list.members.get(leave.member()), "left");
            answer = "204";
        } else if (command instanceof Accept accept) {
            Member member = list.members.get(accept.member());
            answer = member == null || member.status == Status.WAITING ? "no-offer" : override(list, member);
        } else if (command instanceof Admit admit) {
            Member member = list.members.get(admit.member());
            answer = member == null ? "not-found" : override(list, member);
        } else if (command instanceof Amend amend) {
            list.settings = amend.change().apply(list.settings);
            answer = "200";
        } else {
            answer = draw(list);
        }
        unsettled.add(list);
        settle();
        return answer;
    }

    private String join(Seats list, Join join) {
        Settings settings = list.settings;
        Member existing = list.members.get(join.member());
        if (existing != null) {
            boolean same = existing.join.seats() == join.seats()
                    && existing.join.priority() == join.priority()
                    && Objects.equals(existing.join.replaces(), join.replaces());
            return same ? "200 " + show(list, existing) : "entry-differs";
        }
        if (settings.opensAt() != null && now.isBefore(settings.opensAt())) {
            return "not-open";
        }
        if (isClosed(list)) {
            return "closed";
        }
        if (settings.capacity() > 0 && join.seats() > settings.capacity()) {
            return "party-too-large";
        }
        long waiting = sorted(list, Status.WAITING).size();
        Member member = new Member(
                join, ++tickets, settings.price() == null ? 0 : settings.price().amount() * join.seats());
        list.members.put(join.member(), member);
        boolean seated = next(list) == member;
        boolean mayWait = join.waits() && (settings.maxWaiting() == null || waiting < settings.maxWaiting());
        if (!(seated || mayWait) || member.paid > balance) {
            list.members.remove(join.member());
            return seated || mayWait ? "insufficient-funds" : "waitlist-full";
        }
        balance -= member.paid;
        list.events.add((seated ? "confirmed " : "waitlisted ") + join.member());
        if (seated) {
            member.status = Status.CONFIRMED;
            giveUpReplaced(member);
        }
        return "201 " + show(list, member);
    }

    private String override(Seats list, Member member) {
        if (member.status != Status.CONFIRMED) {
            list.events.add((member.status == Status.WAITING ? "promoted " : "accepted ") + member.join.member());
            member.status = Status.CONFIRMED;
            unsettled.add(list);
            giveUpReplaced(member);
        }
        return "200 " + show(list, member);
    }

    private String draw(Seats list) {
        if (list.drawnAfter < 0 && list.settings.order() == Order.LOTTERY) {
            list.drawnAfter = tickets;
        }
        return list.drawnAfter < 0 ? "not-a-lottery" : "200";
    }

    private void settle() {
        while (!unsettled.isEmpty()) {
            Seats list = unsettled.iterator().next();
            unsettled.remove(list);
            for (Member member = next(list); member != null; member = next(list)) {
                list.events.add("promoted " + member.join.member());
                if (list.settings.offerTtl() == null) {
                    member.status = Status.CONFIRMED;
                    giveUpReplaced(member);
                } else {
                    member.status = Status.OFFERED;
                    member.expiry = now.plus(list.settings.offerTtl());
                }
            }
        }
    }

    private Member next(Seats list) {
        Settings settings = list.settings;
        if (settings.paused() || isClosed(list) || (settings.order() == Order.LOTTERY && list.drawnAfter < 0)) {
            return null;
        }
        long free = settings.capacity()
                - list.members.values().stream()
                        .filter(member -> member.status != Status.WAITING)
                        .mapToLong(member -> member.join.seats())
                        .sum();
        for (Member member : sorted(list, Status.WAITING)) {
            if (member.join.seats() <= free) {
                return member;
            }
            if (settings.parties() == Parties.STRICT && member.join.seats() <= settings.capacity()) {
                return null;
            }
        }
        return null;
    }

    private void giveUpReplaced(Member member) {
        if (member.join.replaces() != null) {
            Seats other = lists.get(member.join.replaces());
            expire(other);
            remove(other, other.members.get(member.join.member()), "left");
        }
    }

    private void expire(Seats list) {
        sorted(list, Status.OFFERED).stream()
                .filter(member -> !member.expiry.isAfter(now))
                .sorted(Comparator.<Member, Instant>comparing(member -> member.expiry)
                        .thenComparing(member -> member.ticket))
                .forEach(member -> remove(list, member, "offer-expired"));
    }

    private void remove(Seats list, Member member, String event) {
        if (member != null) {
            list.members.remove(member.join.member());
            list.events.add(event + " " + member.join.member());
            balance += member.status == Status.CONFIRMED ? 0 : member.paid;
            unsettled.add(list);
        }
    }

    private boolean isClosed(Seats list) {
        return list.settings.closesAt() != null && !now.isBefore(list.settings.closesAt());
    }

    private List<Member> sorted(Seats list, Status status) {
        Comparator<Member> first = switch (list.settings.order()) {
            case FIFO -> (one, other) -> 0;
            case PRIORITY -> Comparator.comparing(member -> -member.join.priority());
            case LOTTERY ->
                Comparator.comparing(member -> member.ticket > list.drawnAfter
                        ? "late"
                        : LotteryTest.sha256(list.seed + ":" + member.join.member()));
        };
        return list.members.values().stream()
                .filter(member -> member.status == status)
                .sorted(first.thenComparing(member -> member.ticket))
                .toList();
    }

    private String show(Seats list, Member member) {
        Integer position =
                member.status == Status.WAITING ? sorted(list, Status.WAITING).indexOf(member) + 1 : null;
        return member.join.member() + " " + member.status + " " + position;
    }
}
