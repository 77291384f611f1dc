package dev.allot.codes;

import dev.allot.kernel.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The rules of one pool, written as plainly as possible: a list of codes, searched from the top. */
final class PoolModel {
    private static final class Entry {
        String code;
        String batch;
        String member;
        String reference;
        boolean redeemed;

        String status() {
            return member == null ? "available" : redeemed ? "redeemed" : "claimed";
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Long perMember;
    private final boolean caseSensitive;
    private Long lowStock;
    private boolean expired;
    int lowStockEvents;

    PoolModel(Long perMember, boolean caseSensitive) {
        this.perMember = perMember;
        this.caseSensitive = caseSensitive;
    }

    int add(String batch, List<String> codes) {
        int before = entries.size();
        for (String code : codes) {
            if (find(code) == null) {
                Entry entry = new Entry();
                entry.code = code;
                entry.batch = batch;
                entries.add(entry);
            }
        }
        return entries.size() - before;
    }

    /** The status and the code, or the refusal. */
    String apply(Command<?> command) {
        boolean calm = !isLow() && !entries.isEmpty();
        String result = decide(command);
        lowStockEvents += calm && isLow() ? 1 : 0;
        return result;
    }

    List<String> listing() {
        return entries.stream()
                .map(entry -> entry.code + " " + entry.status() + " " + entry.member)
                .toList();
    }

    long count(String status) {
        return entries.stream().filter(entry -> entry.status().equals(status)).count();
    }

    long availableIn(String batch) {
        return entries.stream()
                .filter(entry -> entry.member == null && entry.batch.equals(batch))
                .count();
    }

    private String decide(Command<?> command) {
        if (command instanceof Claim claim) {
            return claim(claim.member(), claim.reference());
        }
        if (command instanceof Redeem redeem) {
            return redeem(find(redeem.code()), redeem.member());
        }
        if (command instanceof VoidBatch voiding) {
            entries.removeIf(entry -> entry.member == null && entry.batch.equals(voiding.id()));
            return "204";
        }
        ConfigurePool change = (ConfigurePool) command;
        lowStock = change.lowStock().apply(lowStock);
        expired = change.expiresAt().named() ? change.expiresAt().value() != null : expired;
        return "200";
    }

    private String claim(String member, String reference) {
        Entry first = first(entry -> reference != null && reference.equals(entry.reference));
        if (first != null) {
            return first.member.equals(member) ? "200 " + first.code : "reference-reused";
        }
        if (isFull(member) && perMember == 1) {
            return "200 " + first(entry -> member.equals(entry.member)).code;
        }
        Entry free = first(entry -> entry.member == null);
        if (expired || isFull(member) || free == null) {
            return expired ? "expired" : isFull(member) ? "member-limit" : "pool-empty";
        }
        free.member = member;
        free.reference = reference;
        return "201 " + free.code;
    }

    private String redeem(Entry entry, String member) {
        if (entry == null || entry.redeemed) {
            return entry == null ? "not-found" : "already-redeemed";
        }
        if (entry.member != null && !entry.member.equals(member)) {
            return "not-claimant";
        }
        if (expired || (entry.member == null && isFull(member))) {
            return expired ? "expired" : "member-limit";
        }
        entry.member = member;
        entry.redeemed = true;
        return "201 " + entry.code;
    }

    private boolean isFull(String member) {
        return perMember != null
                && entries.stream().filter(entry -> member.equals(entry.member)).count() >= perMember;
    }

    private boolean isLow() {
        return lowStock != null && count("available") <= lowStock;
    }

    private Entry find(String code) {
        return first(entry -> caseSensitive ? entry.code.equals(code) : entry.code.equalsIgnoreCase(code));
    }

    private Entry first(Predicate<Entry> test) {
        return entries.stream().filter(test).findFirst().orElse(null);
    }
}
