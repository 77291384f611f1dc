package dev.allot.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The rules of a queue, written for clarity: everything in memory, and every combination tried. Times are seconds. */
final class QueueModel {
    /** A range of levels, and a colour unless that is null. */
    record Taste(int min, int max, String colour) {}

    /** The taste is null for someone who wants nothing; the wider one applies after widenAfter. */
    record Player(int level, String colour, Taste taste, int widenAfter, Taste wider, String avoids) {}

    record Past(List<String> members, long endedAt) {}

    static final class Slip {
        String member;
        Player player;
        TicketStatus status = TicketStatus.WAITING;
        long since;
        long expiry;
        List<String> group;
    }

    static final int TICKET_TTL = 60;
    static final int MATCH_TTL = 40;

    final Map<String, Slip> slips = new TreeMap<>();
    final List<String> events = new ArrayList<>();
    private final List<Slip> line = new ArrayList<>();
    private final Map<String, List<Past>> pasts = new HashMap<>();
    private int size = 2;
    private int avoidLast = 1;
    private int avoidFor = 3600;
    private long now;

    int enter(String member, Player player) {
        TicketStatus status = status(member);
        if (status == TicketStatus.MATCHED) {
            return 200;
        }
        if (status != TicketStatus.WAITING) {
            Slip slip = new Slip();
            slip.member = member;
            slip.since = now;
            slips.put(member, slip);
            line.add(slip);
        }
        slips.get(member).player = player;
        renew(member);
        matchAll();
        return status == TicketStatus.WAITING ? 200 : 201;
    }

    int renew(String member) {
        if (status(member) == TicketStatus.WAITING) {
            slips.get(member).expiry = now + TICKET_TTL;
        }
        return status(member).isLive() ? 200 : 412;
    }

    int cancel(String member) {
        if (status(member) == TicketStatus.WAITING) {
            close(slips.get(member), TicketStatus.ENDED, "cancelled", now);
        }
        return status(member) == TicketStatus.MATCHED ? 409 : 204;
    }

    int endMatchOf(String member) {
        if (status(member) == TicketStatus.MATCHED) {
            slips.get(member).group.forEach(each -> close(slips.get(each), TicketStatus.ENDED, "ended", now));
        }
        return 204;
    }

    int configure(int newSize, int newAvoidLast, int newAvoidFor) {
        size = newSize;
        avoidLast = newAvoidLast;
        avoidFor = newAvoidFor;
        matchAll();
        return 200;
    }

    void advance(int seconds) {
        now += seconds;
        for (Slip slip : slips.values()) {
            if (slip.status.isLive() && slip.expiry <= now) {
                close(slip, TicketStatus.EXPIRED, "expired", slip.expiry);
            }
        }
        matchAll();
    }

    private TicketStatus status(String member) {
        return slips.containsKey(member) ? slips.get(member).status : TicketStatus.ENDED;
    }

    private void close(Slip slip, TicketStatus status, String event, long at) {
        if (slip.group != null) {
            pasts.computeIfAbsent(slip.member, key -> new ArrayList<>()).add(0, new Past(slip.group, at));
        }
        line.remove(slip);
        slip.status = status;
        events.add(event + " " + slip.member);
    }

    private void matchAll() {
        for (List<Slip> group = complete(List.of(), 0); group != null; group = complete(List.of(), 0)) {
            line.removeAll(group);
            for (Slip slip : group) {
                slip.status = TicketStatus.MATCHED;
                slip.expiry = now + MATCH_TTL;
                slip.group = group.stream().map(each -> each.member).toList();
                events.add("matched " + slip.member);
            }
        }
    }

    private List<Slip> complete(List<Slip> group, int from) {
        if (group.size() == size) {
            return group;
        }
        for (int i = from; i < line.size(); i++) {
            Slip next = line.get(i);
            if (group.stream().allMatch(other -> accepts(next, other) && accepts(other, next))) {
                List<Slip> full =
                        complete(Stream.concat(group.stream(), Stream.of(next)).toList(), i + 1);
                if (full != null) {
                    return full;
                }
            }
        }
        return null;
    }

    private boolean accepts(Slip chooser, Slip other) {
        boolean metLately = pasts.getOrDefault(chooser.member, List.of()).stream()
                .limit(avoidLast)
                .anyMatch(past -> past.members().contains(other.member) && now < past.endedAt() + avoidFor);
        if (metLately || other.member.equals(chooser.player.avoids())) {
            return false;
        }
        Player wishes = chooser.player;
        Taste taste = now - chooser.since >= wishes.widenAfter() ? wishes.wider() : wishes.taste();
        return taste == null
                || (taste.min() <= other.player.level()
                        && other.player.level() <= taste.max()
                        && (taste.colour() == null || taste.colour().equals(other.player.colour())));
    }
}
