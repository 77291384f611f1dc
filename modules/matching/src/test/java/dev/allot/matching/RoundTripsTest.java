package dev.allot.matching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.PageRequest;
import dev.allot.testkit.RoundTrips;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a crowd of each kind of write may cost in round trips to the database. */
class RoundTripsTest {
    @Test
    void arrivalsLockReadWriteAndCommit() {
        Lobby lobby = new Lobby("{}");
        Lobby.RIG.run(new Enter(lobby.name, "first", Profile.PLAIN));
        List<Enter> arrivals = IntStream.range(0, 21)
                .mapToObj(i -> new Enter(lobby.name, "m" + i, Profile.PLAIN))
                .toList();

        assertThat(RoundTrips.of(() -> Lobby.RIG.runBatch(arrivals))).isEqualTo(4);

        Matching matching = Lobby.RIG.bean(Matching.class);
        List<EndMatch> ends = matching.matches(lobby.name, MatchStatus.ACTIVE, PageRequest.first(100)).items().stream()
                .map(match -> new EndMatch(lobby.name, match.id()))
                .toList();
        assertThat(ends).hasSize(11);
        assertThat(RoundTrips.of(() -> Lobby.RIG.runBatch(ends)))
                .as("the match names its tickets")
                .isEqualTo(5);
    }
}
