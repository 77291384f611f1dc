package dev.allot.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.faults.load.Caller;
import dev.allot.faults.load.Result;
import dev.allot.faults.load.Threads;
import dev.allot.faults.load.World;
import java.net.URI;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A wallet whose row an outside transaction holds, so that requests for it stay in flight. */
final class HeldWallet {
    private static final int REQUESTS = 20;

    private HeldWallet() {}

    static void lock(Connection outsider) throws SQLException {
        outsider.setAutoCommit(false);
        try (PreparedStatement lock =
                outsider.prepareStatement("SELECT FROM allot_wallet.wallet WHERE name = ? FOR UPDATE")) {
            lock.setString(1, World.HELD);
            assertThat(lock.executeQuery().next()).as("the wallet exists").isTrue();
        }
    }

    /** Requests that are in flight when a node is told to stop are still carried out. Returns how long stopping took. */
    static Duration requireDrain(Caller caller, URI node, Connection outsider, Runnable stop) throws SQLException {
        List<Probe> accepted;
        CompletableFuture<Void> stopped;
        Stopwatch watch;
        try (outsider) {
            lock(outsider);
            accepted = Stream.generate(() -> Probe.send(caller, node, World.HELD))
                    .limit(REQUESTS)
                    .toList();
            Threads.sleep(Duration.ofSeconds(1));
            watch = new Stopwatch();
            stopped = Threads.start(stop);
            Threads.sleep(Duration.ofSeconds(1));
        }
        stopped.join();
        Duration took = watch.elapsed();
        try {
            assertThat(accepted.stream().map(probe -> probe.firstAttempt().first()))
                    .as("the answers of the stopping node")
                    .allMatch(Result::isDone);
        } finally {
            accepted.forEach(Probe::settle);
        }
        return took;
    }
}
