package dev.allot.kernel.internal;

import dev.allot.kernel.LockKey;
import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import dev.allot.kernel.SqlFailure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Sees a batch through to its answers, whichever way its transaction fails. */
final class BatchRunner {
    private static final Logger LOG = Logger.getLogger(BatchRunner.class.getName());

    /** Restarts for late locks or a simultaneous insert before a batch is split, and before a lone job gives up. */
    private static final int BATCH_RESTARTS = 3;

    private static final int LONE_RESTARTS = 30;

    private static final Problem CONTENDED = Problem.busy("The request kept colliding with other transactions.");

    private final RetryingWriter writer;
    private final WriteMetrics metrics;
    private final HeldRows heldRows;
    private final Lane slowLane;

    /** @param slowLane takes, one at a time, jobs that are blocked by something other than their own rows */
    BatchRunner(RetryingWriter writer, WriteMetrics metrics, HeldRows heldRows, Lane slowLane) {
        this.writer = writer;
        this.metrics = metrics;
        this.heldRows = heldRows;
        this.slowLane = slowLane;
    }

    void run(List<Job> taken) {
        List<Job> timely = new ArrayList<>();
        for (Job job : taken) {
            if (job.isOverdue()) {
                job.refuse(
                        Problem.busy("The request did not get its turn in " + Job.PATIENCE.toSeconds() + " seconds."));
            } else {
                timely.add(job);
            }
        }
        List<Job> jobs = heldRows.park(timely);
        if (!jobs.isEmpty()) {
            attempt(jobs, new HashSet<>(), 0);
        }
    }

    private void attempt(List<Job> jobs, Set<LockKey> extraLocks, int restarts) {
        BatchRun.Result result;
        try {
            result = writer.write(jobs.stream().map(job -> job.request).toList(), extraLocks);
        } catch (RuntimeException failure) {
            recover(jobs, extraLocks, restarts, failure);
            return;
        }
        metrics.committed(jobs.size());
        try {
            result.afterCommit().forEach(Runnable::run);
        } finally {
            for (int index = 0; index < jobs.size(); index++) {
                jobs.get(index).answer.complete(result.decisions().get(index).answer());
            }
        }
    }

    private void recover(List<Job> jobs, Set<LockKey> extraLocks, int restarts, RuntimeException failure) {
        String state = SqlFailure.stateOf(failure);
        boolean collided = failure instanceof MoreLocks || state.equals("23505");
        if (failure instanceof ProblemException lost && lost.problem().code().equals("outcome-unknown")) {
            // Running it again could charge twice.
            LOG.warning("The reply to a commit was lost; requests answered outcome-unknown: " + jobs.size());
            jobs.forEach(job -> job.refuse(lost.problem()));
        } else if (SqlFailure.isUnavailable(failure)) {
            jobs.forEach(job -> job.refuse(Problem.unavailable("The database cannot be reached.")));
        } else if (state.equals("55P03")) {
            afterLockTimeout(jobs, extraLocks);
        } else if (collided && restarts < (jobs.size() == 1 ? LONE_RESTARTS : BATCH_RESTARTS)) {
            metrics.restarted(failure instanceof MoreLocks ? "late-lock" : "simultaneous-insert");
            if (failure instanceof MoreLocks more) {
                extraLocks.addAll(more.keys());
            }
            attempt(jobs, extraLocks, restarts + 1);
        } else if (failure instanceof TooHeavy) {
            metrics.restarted("too-heavy");
            run(jobs.subList(0, jobs.size() / 2));
            run(jobs.subList(jobs.size() / 2, jobs.size()));
        } else if (jobs.size() > 1) {
            metrics.restarted("failed-command");
            jobs.forEach(job -> run(List.of(job)));
        } else {
            jobs.get(0).refuse(problemOf(failure));
        }
    }

    private void afterLockTimeout(List<Job> jobs, Set<LockKey> extraLocks) {
        metrics.restarted("lock-timeout");
        if (jobs.size() > 1 && !extraLocks.isEmpty()) {
            // Only running alone shows whose late lock it was.
            jobs.forEach(job -> run(List.of(job)));
            return;
        }
        jobs.get(0).locks.addAll(extraLocks);
        if (heldRows.detect(jobs)) {
            run(jobs);
            return;
        }
        // The holder has just let go, or holds something that is not a lockable row.
        List<Job> again = new ArrayList<>();
        for (Job job : jobs) {
            if (job.unexplainedTimeouts++ == 0) {
                again.add(job);
            } else if (!slowLane.offer(List.of(job))) {
                job.refuse(CONTENDED);
            }
        }
        run(again);
    }

    private static Problem problemOf(RuntimeException failure) {
        if (failure instanceof ProblemException refusal) {
            return refusal.problem();
        }
        if (failure instanceof Conflict || failure instanceof MoreLocks) {
            return CONTENDED;
        }
        LOG.log(Level.SEVERE, "A command failed and was rolled back.", failure);
        return Problem.internal();
    }
}
