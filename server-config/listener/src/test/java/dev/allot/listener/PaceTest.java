package dev.allot.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class PaceTest {
    private final Pace pace = new Pace(0);

    @Test
    void theHeadHasTenSeconds() {
        pace.count(1);
        assertThat(pace.isTooSlow(seconds(10))).isFalse();
        assertThat(pace.isTooSlow(seconds(11))).isTrue();
    }

    @Test
    void eachKilobyteOfABodyEarnsASecond() {
        pace.headArrived();
        pace.count(60 * 1024);
        pace.count(1);
        assertThat(pace.isTooSlow(seconds(100))).isFalse();
        assertThat(pace.isTooSlow(seconds(101))).isTrue();
    }

    @Test
    void theServersOwnDelayIsNotHeldAgainstTheSender() {
        pace.count(8192);
        assertThat(pace.isTooSlow(seconds(600))).isFalse();
    }

    private static long seconds(int count) {
        return TimeUnit.SECONDS.toNanos(count);
    }
}
