package dev.allot.kernel.internal.upkeep;

import dev.allot.kernel.Feature;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.health.Outage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/** One kind of housekeeping for every feature. One whose chore fails is logged, and delays no other. */
final class Chores {
    private static final Logger LOG = Logger.getLogger(Chores.class.getName());

    private final String name;
    private final List<Feature> features;
    private final Set<String> failing = new HashSet<>();

    Chores(String name, List<Feature> features) {
        this.name = name;
        this.features = features;
    }

    /** Returns whether any chore says that more is left to do. */
    boolean runAll(Predicate<Feature> chore) {
        boolean more = false;
        for (Feature feature : features) {
            try {
                more |= chore.test(feature);
                if (failing.remove(feature.name())) {
                    LOG.info(name + " of " + feature.name() + " works again.");
                }
            } catch (RuntimeException e) {
                report(feature, e);
            }
        }
        return more;
    }

    private void report(Feature feature, RuntimeException failure) {
        if (!failing.add(feature.name()) || Thread.currentThread().isInterrupted()) {
            return;
        }
        String what = name + " of " + feature.name() + " failed, and keeps trying.";
        if (SqlFailure.isUnavailable(failure)) {
            LOG.warning(what + " " + Outage.explain(failure));
        } else {
            LOG.log(Level.WARNING, what, failure);
        }
    }
}
