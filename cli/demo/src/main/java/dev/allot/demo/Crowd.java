package dev.allot.demo;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.random.RandomGenerator;

/** A few threads that make the scenes' moves, in waves. */
final class Crowd {
    private static final int PLAYERS = 6;
    private static final double WAVE_SECONDS = 25;
    private static final double SHORTEST_PAUSE_MS = 40;
    private static final double LONGEST_PAUSE_MS = 260;

    private final List<Scene> scenes;
    private final LongAdder moves = new LongAdder();
    private final LongAdder refusals = new LongAdder();

    record Tally(long moves, long refusals) {}

    Crowd(List<Scene> scenes) {
        this.scenes = scenes;
    }

    Tally play(Duration time) throws InterruptedException {
        long start = System.nanoTime();
        Callable<Object> player = () -> {
            RandomGenerator random = ThreadLocalRandom.current();
            for (long elapsed = 0; elapsed < time.toNanos(); elapsed = System.nanoTime() - start) {
                move(random);
                Thread.sleep(pauseMillis(elapsed / 1e9));
            }
            return time;
        };
        ExecutorService threads = Executors.newFixedThreadPool(PLAYERS);
        try {
            for (Future<Object> played : threads.invokeAll(Collections.nCopies(PLAYERS, player))) {
                played.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            threads.shutdownNow();
        }
        return new Tally(moves.sum(), refusals.sum());
    }

    private void move(RandomGenerator random) {
        if (Stage.isRefusal(scenes.get(random.nextInt(scenes.size())).move(random))) {
            refusals.increment();
        }
        moves.increment();
    }

    private static long pauseMillis(double seconds) {
        double calm = (1 + Math.cos(2 * Math.PI * seconds / WAVE_SECONDS)) / 2;
        return Math.round(SHORTEST_PAUSE_MS + calm * (LONGEST_PAUSE_MS - SHORTEST_PAUSE_MS));
    }
}
