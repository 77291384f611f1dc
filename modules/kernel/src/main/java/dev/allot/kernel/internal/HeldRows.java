package dev.allot.kernel.internal;

import dev.allot.kernel.LockKey;
import dev.allot.kernel.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Keeps the jobs that want a row which someone else holds out of their lanes, until it is free or their patience
 * ends. This only steers: whether a job may change a row is still up to the database's lock.
 */
final class HeldRows {
    private static final Problem HELD = Problem.busy(
            "Another transaction has held a row that this request needs for " + Job.PATIENCE.toSeconds() + " seconds.");

    private final int capacity;
    private final Function<Collection<LockKey>, Set<LockKey>> findHeld;
    private final Set<LockKey> held = new HashSet<>();
    private final List<Job> parked = new ArrayList<>();

    HeldRows(int capacity, Function<Collection<LockKey>, Set<LockKey>> findHeld) {
        this.capacity = capacity;
        this.findHeld = findHeld;
    }

    /** After a lock timeout: notes which of these jobs' rows are held, and says whether any is. */
    boolean detect(List<Job> jobs) {
        Set<LockKey> found =
                findHeld.apply(jobs.stream().flatMap(job -> job.locks.stream()).toList());
        synchronized (this) {
            held.addAll(found);
        }
        return !found.isEmpty();
    }

    /** Parks the jobs that want a held row, and returns the others. */
    synchronized List<Job> park(List<Job> jobs) {
        if (held.isEmpty()) {
            return jobs;
        }
        List<Job> free = new ArrayList<>();
        for (Job job : jobs) {
            if (Collections.disjoint(held, job.locks)) {
                free.add(job);
            } else if (parked.size() < capacity) {
                parked.add(job);
            } else {
                job.refuse(Problem.busy("Too many requests wait for rows that another transaction holds."));
            }
        }
        return free;
    }

    /** Returns to their lanes the jobs whose rows are free again. */
    void release() {
        Set<LockKey> freed = refuseOverdue();
        if (freed.isEmpty()) {
            return;
        }
        freed.removeAll(findHeld.apply(freed));
        synchronized (this) {
            held.removeAll(freed);
            List<Job> all = List.copyOf(parked);
            parked.clear();
            park(all).stream().collect(Collectors.groupingBy(job -> job.lane)).forEach(Lane::putBack);
        }
    }

    private synchronized Set<LockKey> refuseOverdue() {
        parked.stream().filter(Job::isOverdue).forEach(job -> job.refuse(HELD));
        parked.removeIf(job -> job.answer.isDone());
        return new HashSet<>(held);
    }
}
