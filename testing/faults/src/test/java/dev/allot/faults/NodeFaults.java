package dev.allot.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.faults.cluster.Node;
import dev.allot.faults.cluster.Trap;
import dev.allot.faults.cluster.Trap.Moment;
import dev.allot.faults.load.World;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Faults of one Allot process. */
final class NodeFaults {
    /** A dead node's connections close, so its locks go at once. */
    private static final Duration AFTER_KILL = Duration.ofSeconds(5);
    /** A frozen node loses its locks after five seconds. The rest is room for a busy machine. */
    private static final Duration AFTER_FREEZE = Duration.ofSeconds(10);

    private NodeFaults() {}

    static Duration killBeforeCommit(Scene scene) throws InterruptedException {
        return kill(scene, scene.eitherNode(), Moment.BEFORE_COMMIT, List.of());
    }

    static Duration killAfterCommit(Scene scene) throws InterruptedException {
        return kill(scene, scene.eitherNode(), Moment.AFTER_COMMIT, List.of());
    }

    /** The node has sent messages without moving its cursor, numbered events without committing, and is in mid-batch. */
    static Duration killRelay(Scene scene) throws InterruptedException {
        Node node = scene.eitherNode();
        try (Trap relay = node.trap("UPDATE allot_events.cursor", Moment.BEFORE_COMMIT)
                        .await();
                Trap sequencer = node.trap("INSERT INTO allot_events.event", Moment.BEFORE_COMMIT)
                        .await()) {
            Duration untilWritten = kill(scene, node, Moment.BEFORE_COMMIT, List.of(relay, sequencer));
            Stopwatch watch = new Stopwatch();
            scene.witnesses().awaitDelivery();
            return untilWritten.plus(watch.elapsed());
        }
    }

    private static Duration kill(Scene scene, Node node, Moment moment, List<Trap> others) throws InterruptedException {
        Stopwatch watch;
        try (Scene.Caught batch = scene.catchBatch(node, moment)) {
            node.kill();
            watch = new Stopwatch();
            batch.trap().cut();
            others.forEach(Trap::cut);
            node.launch();
            scene.awaitWrite(scene.cluster().otherThan(node), World.PROBE, AFTER_KILL);
        }
        return watch.elapsed();
    }

    static Duration freezeBeforeCommit(Scene scene) throws InterruptedException {
        return freeze(scene, Moment.BEFORE_COMMIT);
    }

    /** PostgreSQL does not count such a connection as idle. */
    static Duration freezeInWrites(Scene scene) throws InterruptedException {
        return freeze(scene, Moment.IN_WRITES);
    }

    private static Duration freeze(Scene scene, Moment moment) throws InterruptedException {
        Node node = scene.eitherNode();
        Duration stalled;
        try (Scene.Caught batch = scene.catchBatch(node, moment)) {
            node.signal("STOP");
            try {
                Stopwatch watch = new Stopwatch();
                scene.awaitWrite(scene.cluster().otherThan(node), World.PROBE, AFTER_FREEZE);
                stalled = watch.elapsed();
                assertThat(batch.probe().sent()).as("the frozen node's request").isNotDone();
            } finally {
                node.signal("CONT");
            }
        }
        scene.awaitWrite(node, World.PROBE, AFTER_FREEZE);
        return stalled;
    }

    static Duration terminate(Scene scene) throws SQLException {
        Node node = scene.eitherNode();
        return HeldWallet.requireDrain(
                scene.caller(), node.uri(), scene.cluster().databases.primary().connect(), node::stop);
    }
}
