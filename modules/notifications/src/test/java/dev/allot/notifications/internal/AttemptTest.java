package dev.allot.notifications.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AttemptTest {
    private static final Attempt FAILED = Attempt.answered(500, Duration.ZERO);

    @Test
    void doublesItsPauseUpToTenMinutes() {
        assertThat(LongStream.of(0, 1, 2, 9, 10, 64, 1_000_000)
                        .mapToObj(failures -> FAILED.pauseAfter(failures, 0).toSeconds()))
                .containsExactly(1L, 2L, 4L, 512L, 600L, 600L, 600L);
    }

    @Test
    void addsUpToAFifthByChance() {
        assertThat(FAILED.pauseAfter(0, 1)).isEqualTo(Duration.ofMillis(1200));
    }

    @Test
    void honoursRetryAfterUpToAnHour() {
        assertThat(Attempt.answered(429, Duration.ofSeconds(90)).pauseAfter(0, 0))
                .hasSeconds(90);
        assertThat(Attempt.answered(429, Duration.ofDays(9000)).pauseAfter(0, 0))
                .hasHours(1);
        assertThat(Attempt.answered(429, Duration.ofDays(-1)).pauseAfter(0, 0)).hasSeconds(1);
    }
}
