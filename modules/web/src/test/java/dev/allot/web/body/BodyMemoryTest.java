package dev.allot.web.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.kernel.ProblemException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class BodyMemoryTest {
    private final BodyMemory memory = new BodyMemory(8_000_000);

    @Test
    void aBodyIsRefusedUntilAnEarlierOneIsAnswered() {
        Runnable answered = memory.admit(text(100_000));
        assertBusy(() -> memory.admit(text(100_000)));

        answered.run();

        assertThatNoException().isThrownBy(() -> memory.admit(text(100_000)));
    }

    @Test
    void manyShortValuesWeighMoreThanTheirText() {
        memory.admit(text(30_000));
        memory.admit(text(30_000));

        assertBusy(() -> memory.admit("{},".repeat(10_000).getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void theLargestBodyFitsAloneAndCrowdsOutNoSmallOne() {
        memory.admit(text(BodyReader.MAX_BYTES));

        assertThatNoException().isThrownBy(() -> memory.admit(text(1024)));
        assertBusy(() -> memory.admit(text(1025)));
    }

    @Test
    void arrivingBodiesCountWhatHasComeAndLeaveRoomForWholeOnes() {
        Allowance.Share first = memory.arrival();
        Allowance.Share second = memory.arrival();
        BodyMemory.arrived(first, 100_000);
        BodyMemory.arrived(second, 50_000);

        assertBusy(() -> BodyMemory.arrived(second, 100_000));
        assertThatNoException().isThrownBy(() -> memory.admit(text(100_000)));
        first.close();
        assertThatNoException().isThrownBy(() -> BodyMemory.arrived(second, 100_000));
    }

    private static byte[] text(int length) {
        return new byte[length];
    }

    private static void assertBusy(Runnable attempt) {
        assertThatThrownBy(attempt::run)
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        e -> assertThat(e.problem().code()).isEqualTo("busy"));
    }
}
