package dev.allot.bench;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Other clients, who send one kind of request beside a measured load.
 *
 * @param perSecond of all of them together, or 0 for no pause
 */
record Crowd(Template template, int keys, int clients, int perSecond) {
    /** Time for thousands to connect, so that the load meets all of them from its first request. */
    private static final int LEAD_SECONDS = 2;

    static Crowd withoutPause(int clients, Template template, int keys) {
        return new Crowd(template, keys, clients, 0);
    }

    /** Each client has a key of its own. */
    static Crowd onceASecond(int clients, Template template) {
        return new Crowd(template, clients, clients, clients);
    }

    /** Returns when the crowd is at work. It then goes on for {@code seconds}. */
    Task<Wrk.Result> gather(Wrk wrk, int seconds) {
        Load load = Load.paced(clients, seconds, perSecond).afterLead(LEAD_SECONDS);
        Task<Wrk.Result> task = new Task<>("Driving the other clients", () -> wrk.run(template, keys, load));
        long end = System.nanoTime() + Duration.ofSeconds(LEAD_SECONDS).toNanos();
        while (System.nanoTime() < end) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
        return task;
    }
}
