package dev.allot.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.store.Reads;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadsTest {
    private static final Rig RIG = Rig.discover();

    private static long trips(String argument) {
        List<Integer> lengths = new ArrayList<>();
        Reads reads = new Reads();
        for (int query = 0; query < 3; query++) {
            reads.add(
                    "SELECT ?::text AS echo",
                    row -> lengths.add(row.text("echo").length()),
                    argument);
        }
        long trips = RIG.database().read(sql -> RoundTrips.of(() -> reads.send(sql)));
        assertThat(lengths).containsExactly(argument.length(), argument.length(), argument.length());
        return trips;
    }

    @Test
    void queriesShareARoundTripAlsoOnceTheyArePrepared() {
        for (int time = 0; time < 10; time++) {
            assertThat(trips("small")).isEqualTo(1);
        }
    }

    /** Sent at once, each side would wait for the other to read. */
    @Test
    void queriesThatWouldFillTheSocketsGoOneByOne() {
        assertThat(trips("x".repeat(16_000_000))).isEqualTo(3);
    }
}
