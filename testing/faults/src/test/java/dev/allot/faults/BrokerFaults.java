package dev.allot.faults;

import dev.allot.faults.load.Threads;
import dev.allot.faults.load.World;
import java.io.IOException;
import java.time.Duration;

/** Faults of the broker. */
final class BrokerFaults {
    /** A write that waited for the broker would wait for longer than this. */
    private static final Duration WRITE_LIMIT = Duration.ofSeconds(4);

    private BrokerFaults() {}

    static Duration outage(Scene scene) throws IOException {
        scene.cluster().broker.kill();
        return writeThenStart(scene, scene.form().outage());
    }

    static Duration bounce(Scene scene) throws IOException {
        scene.cluster().broker.kill();
        return writeThenStart(scene, Duration.ZERO);
    }

    /** Writes go on while the broker is down, and delivery catches up once it is started. */
    static Duration writeThenStart(Scene scene, Duration outage) throws IOException {
        try {
            for (Stopwatch down = new Stopwatch();
                    down.elapsed().compareTo(outage) < 0;
                    Threads.sleep(Duration.ofMillis(200))) {
                scene.awaitWrite(scene.anyNode(), World.PROBE, WRITE_LIMIT);
            }
        } finally {
            scene.cluster().broker.start();
        }
        Stopwatch watch = new Stopwatch();
        scene.witnesses().awaitDelivery();
        return watch.elapsed();
    }
}
