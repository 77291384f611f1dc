package dev.allot.kernel.internal.upkeep;

import dev.allot.kernel.Feature;
import java.util.List;
import java.util.function.Predicate;
import java.util.logging.Logger;

/** One kind of housekeeping for every feature. One whose chore fails is logged, and delays no other. */
final class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class.getName());

    private record Chore(Feature feature, FailureLog log) {}

    private final List<Chore> chores;

    Chores(String name, List<Feature> features) {
        chores = features.stream()
                .map(feature -> new Chore(feature, new FailureLog(LOG, name + " of " + feature.name())))
                .toList();
    }

    /** Returns whether any chore says that more is left to do. */
    boolean runAll(Predicate<Feature> work) {
        boolean more = false;
        for (Chore chore : chores) {
            try {
                more |= work.test(chore.feature());
                chore.log().succeeded();
            } catch (RuntimeException e) {
                if (!Thread.currentThread().isInterrupted()) {
                    chore.log().failed(e);
                }
            }
        }
        return more;
    }
}
