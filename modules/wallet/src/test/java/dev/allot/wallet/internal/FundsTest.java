package dev.allot.wallet.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class FundsTest {
    private static final Instant SOON = Instant.parse("2030-01-01T00:00:00.000001Z");
    private static final Instant LATER = SOON.plusSeconds(60);

    private static SortedMap<Instant, Long> sorted(Map<Instant, Long> parts) {
        return new TreeMap<>(parts);
    }

    @Test
    void aSliceKeepsEachUnitsExpiry() {
        Funds funds = new Funds(10, sorted(Map.of(SOON, 2L, LATER, 3L)));
        assertThat(funds.slice(1, 4)).isEqualTo(new Funds(3, sorted(Map.of(SOON, 1L, LATER, 2L))));
        assertThat(funds.slice(5, 10)).isEqualTo(Funds.of(5, null));
        assertThat(funds.expiredBy(SOON)).isEqualTo(2);
        assertThat(Funds.parse(10, funds.json())).isEqualTo(funds);
    }

    @Test
    void aWalletWithNoLotsReadsAndWritesNone() {
        Lots lots = new Lots(null, from -> {
            throw new AssertionError("read");
        });
        lots.add(Funds.of(5, null));
        assertThat(lots.take(3)).isEqualTo(Funds.of(3, null));
        assertThat(lots.changes()).isEmpty();
    }

    @Test
    void lotsAreReadOnlyAsFarAsTheyAreSpent() {
        List<Instant> reads = new ArrayList<>();
        Lots lots = new Lots(SOON, from -> {
            reads.add(from);
            return new Lots.Stored(sorted(Map.of(from, 2L)), from.equals(SOON) ? LATER : null);
        });
        lots.add(Funds.of(4, LATER));
        assertThat(reads).isEmpty();

        assertThat(lots.take(2)).isEqualTo(Funds.of(2, SOON));
        assertThat(lots.nextExpiry()).isEqualTo(LATER);
        assertThat(reads).containsExactly(SOON);

        assertThat(lots.take(5)).isEqualTo(Funds.of(5, LATER));
        assertThat(lots.changes()).isEqualTo(Map.of(SOON, -2L, LATER, -1L));
        assertThat(lots.left(LATER)).isEqualTo(1);
    }

    @Test
    void anIdHasOneSpelling() {
        Serial serial = new Serial(36, 71);
        assertThat(Serial.ofTransaction(serial.transactionId())).isEqualTo(serial);
        assertThat(Serial.ofHold(serial.holdId())).isEqualTo(serial);
        assertThat(List.of("", "tx_010_1z", "tx_10_1Z", "tx_-1_1", "tx_1_zzzzzzzzzzzzz", serial.holdId()))
                .allMatch(id -> Serial.ofTransaction(id) == null);
    }
}
