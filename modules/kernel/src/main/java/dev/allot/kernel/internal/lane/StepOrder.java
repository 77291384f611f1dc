package dev.allot.kernel.internal.lane;

import dev.allot.kernel.LockKey;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Keeps the steps of one bulk call in order, by the rows that they may come to lock as well as those that they name. */
public final class StepOrder {
    /** The rows that some steps may lock. */
    static final class Reach {
        private final Set<LockKey> rows = new HashSet<>();
        private boolean anySteps;
        private boolean anyRow;

        void add(Job step) {
            anySteps = true;
            step.task.request().command().mayLock().ifPresentOrElse(rows::addAll, () -> anyRow = true);
        }

        boolean meets(Job step) {
            return anySteps
                    && (anyRow
                            || step.task
                                    .request()
                                    .command()
                                    .mayLock()
                                    .map(own -> !Collections.disjoint(rows, own))
                                    .orElse(true));
        }
    }

    private final Reach undone = new Reach();

    /** The step was answered 503, so it runs when the call is sent again, and those behind it must not run before. */
    synchronized void leftUndone(Job step) {
        undone.add(step);
    }

    synchronized boolean isBehindUndone(Job step) {
        return undone.meets(step);
    }
}
