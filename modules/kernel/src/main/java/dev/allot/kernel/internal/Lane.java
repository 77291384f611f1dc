package dev.allot.kernel.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A bounded queue from which one thread takes whatever waits. It never waits for a batch to fill. */
final class Lane {
    private final int capacity;
    private final int batchSize;
    private final Deque<Job> waiting = new ArrayDeque<>();

    Lane(int capacity, int batchSize) {
        this.capacity = capacity;
        this.batchSize = batchSize;
    }

    /** Takes all of the jobs or none. */
    synchronized boolean offer(List<Job> jobs) {
        if (waiting.size() + jobs.size() > capacity) {
            return false;
        }
        waiting.addAll(jobs);
        notifyAll();
        return true;
    }

    /** Jobs that were admitted before return to the front, in their order. */
    synchronized void putBack(List<Job> jobs) {
        for (int index = jobs.size() - 1; index >= 0; index--) {
            waiting.addFirst(jobs.get(index));
        }
        notifyAll();
    }

    synchronized List<Job> take() throws InterruptedException {
        while (waiting.isEmpty()) {
            wait();
        }
        List<Job> batch = new ArrayList<>();
        while (batch.size() < batchSize && !waiting.isEmpty()) {
            batch.add(waiting.removeFirst());
        }
        return batch;
    }

    synchronized int size() {
        return waiting.size();
    }
}
