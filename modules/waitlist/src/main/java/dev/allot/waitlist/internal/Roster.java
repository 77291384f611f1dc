package dev.allot.waitlist.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The entries of one list that a batch has read or changed. */
final class Roster {
    private final Map<String, Optional<Party>> stored = new HashMap<>();
    private final Map<String, Optional<Party>> changed = new LinkedHashMap<>();

    boolean knows(String member) {
        return stored.containsKey(member);
    }

    /** Notes what the table holds for a member, unless that is known already. */
    void remember(String member, @Nullable Party party) {
        stored.putIfAbsent(member, Optional.ofNullable(party));
    }

    /** The current entry of a member that this {@link #knows}. */
    @Nullable
    Party find(String member) {
        return changed.getOrDefault(member, Objects.requireNonNull(stored.get(member)))
                .orElse(null);
    }

    void put(Party party) {
        changed.put(party.member(), Optional.of(party));
    }

    void remove(String member) {
        changed.put(member, Optional.empty());
    }

    /** Members whose stored row has gone or is out of date. */
    List<String> outdated() {
        return changed.keySet().stream()
                .filter(member -> Objects.requireNonNull(stored.get(member)).isPresent())
                .toList();
    }

    /** Entries that are new or have changed. */
    List<Party> updated() {
        return changed.values().stream().flatMap(Optional::stream).toList();
    }
}
