package dev.allot.kernel.internal.lane;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A bounded queue from which one thread takes whatever waits. It never waits for a batch to fill. */
public final class Lane {
    private final int capacity;
    private final int batchSize;
    private final Deque<Job> waiting = new ArrayDeque<>();

    /** @param batchSize in commands, of which a bundle has one a step */
    public Lane(int capacity, int batchSize) {
        this.capacity = capacity;
        this.batchSize = batchSize;
    }

    /** Takes all of the jobs or none. */
    public synchronized boolean offer(List<Job> jobs) {
        if (waiting.size() + jobs.size() > capacity) {
            return false;
        }
        waiting.addAll(jobs);
        notifyAll();
        return true;
    }

    /** Returns with nothing if nothing comes in time, or if it is woken. */
    synchronized List<Job> take(Duration patience) throws InterruptedException {
        if (waiting.isEmpty()) {
            TimeUnit.NANOSECONDS.timedWait(this, patience.toNanos());
        }
        return nextBatch(waiting);
    }

    synchronized void wake() {
        notifyAll();
    }

    /** Removes the first jobs, as many as make one of this lane's batches. */
    List<Job> nextBatch(Deque<Job> jobs) {
        List<Job> batch = new ArrayList<>();
        for (int size = 0; size < batchSize && !jobs.isEmpty(); ) {
            size += jobs.getFirst().weight();
            batch.add(jobs.removeFirst());
        }
        return batch;
    }

    synchronized int size() {
        return waiting.size();
    }
}
