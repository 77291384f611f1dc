package dev.allot.matching.internal;

import dev.allot.matching.Profile;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A profile, read.
 *
 * @param attributes each with its values, of which one must be wanted
 * @param stages the first wants and then each widening, in the order of their times
 */
record Criteria(Profile profile, Map<String, Set<Object>> attributes, List<Stage> stages, Set<String> avoid) {
    static final Criteria PLAIN =
            new Criteria(Profile.PLAIN, Map.of(), List.of(new Stage(Duration.ZERO, Map.of())), Set.of());

    /** The wants that hold once a ticket has waited this long. */
    record Stage(Duration after, Map<String, Want> wants) {}

    static Criteria of(Profile profile) {
        if (profile.equals(Profile.PLAIN)) {
            return PLAIN;
        }
        return new Criteria(
                profile,
                ProfileReader.attributes(profile.attributes()),
                ProfileReader.stages(profile.wants(), profile.widen()),
                ProfileReader.avoid(profile.avoid()));
    }

    int stageAfter(Duration waited) {
        int stage = 0;
        while (stage + 1 < stages.size() && stages.get(stage + 1).after().compareTo(waited) <= 0) {
            stage++;
        }
        return stage;
    }

    boolean meets(Map<String, Want> wants) {
        for (Map.Entry<String, Want> want : wants.entrySet()) {
            if (!meets(want.getKey(), want.getValue())) {
                return false;
            }
        }
        return true;
    }

    private boolean meets(String name, Want want) {
        for (Object value : attributes.getOrDefault(name, Set.of())) {
            if (want.accepts(value)) {
                return true;
            }
        }
        return false;
    }
}
