package dev.allot.kernel.internal.upkeep;

import dev.allot.kernel.Background;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;

/** Owns every thread that Allot starts. */
@ApplicationScoped
public class Loops implements Background {
    private static final Logger LOG = Logger.getLogger(Loops.class.getName());
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final List<ExecutorService> pools = new CopyOnWriteArrayList<>();
    private volatile boolean stopped;

    @Resource(lookup = "java:comp/DefaultManagedThreadFactory")
    ManagedThreadFactory factory;

    /** One round of work that does its own waiting. */
    public interface Round {
        void run() throws InterruptedException;
    }

    /** Runs the work again and again with no pause. */
    public static void forever(Background background, String name, Round work) {
        background.repeat(name, Duration.ZERO, () -> {
            try {
                work.run();
                return true;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        });
    }

    @Override
    public Loop repeat(String name, Duration pause, BooleanSupplier work) {
        Semaphore wakeUps = new Semaphore(0);
        Thread thread = thread(name, () -> loop(name, pause, work, wakeUps));
        threads.add(thread);
        thread.start();
        return () -> {
            if (wakeUps.availablePermits() == 0) {
                wakeUps.release();
            }
        };
    }

    @Override
    public Executor pool(String name, int size, int queueSize) {
        BlockingQueue<Runnable> queue =
                queueSize == 0 ? new SynchronousQueue<>() : new LinkedBlockingQueue<>(queueSize);
        ExecutorService pool =
                new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, queue, task -> thread(name, task));
        pools.add(pool);
        return pool;
    }

    public void stop() throws InterruptedException {
        stopped = true;
        threads.forEach(Thread::interrupt);
        pools.forEach(ExecutorService::shutdownNow);
        long deadline = System.nanoTime() + STOP_WAIT.toNanos();
        for (Thread thread : threads) {
            TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        }
    }

    private Thread thread(String name, Runnable task) {
        Thread thread = factory.newThread(task);
        thread.setName("allot-" + name);
        return thread;
    }

    private void loop(String name, Duration pause, BooleanSupplier work, Semaphore wakeUps) {
        FailureLog log = new FailureLog(LOG, name);
        try {
            while (!stopped) {
                try {
                    boolean more = work.getAsBoolean();
                    log.succeeded();
                    if (!more && wakeUps.tryAcquire(pause.toNanos(), TimeUnit.NANOSECONDS)) {
                        wakeUps.drainPermits();
                    }
                } catch (RuntimeException | Error e) {
                    if (!stopped) {
                        log.failed(e);
                    }
                    Thread.sleep(PAUSE_AFTER_FAILURE.toMillis());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
