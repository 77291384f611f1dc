package dev.allot.kernel;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** Runs recurring work on container-managed threads, from the end of the migrations until shutdown. */
public interface Background {

    /** Lets its holder cut a loop's pause short. */
    interface Loop {
        void wake();
    }

    /**
     * Runs the work on a thread of its own, again at once while it returns true and after the pause otherwise. A
     * failure is logged once for each run of failures, and followed by a pause of at least a second.
     */
    Loop repeat(String name, Duration pause, BooleanSupplier work);

    /** A bounded pool for short tasks. Beyond the queue's size it throws RejectedExecutionException. */
    Executor pool(String name, int threads, int queueSize);
}
