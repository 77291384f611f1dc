package dev.allot.kernel.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReadShareTest {
    private static final int A_WHOLE_TURN = 1000;

    private final AtomicInteger looks = new AtomicInteger();
    private volatile boolean writing;

    private final ReadShare share = new ReadShare(() -> looks.incrementAndGet() > 0 && writing, 1);

    @Test
    void readsWithinTheirShareDoNotLookAtTheWriters() {
        writing = true;

        share.spend(1, () -> {});

        assertThat(looks).hasValue(0);
    }

    @Test
    void readsThatHaveSpentItGoOnWhileNothingIsWritten() {
        share.spend(A_WHOLE_TURN, () -> {});

        share.spend(A_WHOLE_TURN, () -> {});

        assertThat(looks).hasValue(1);
    }

    /** A wait follows each look. The debt of one turn is paid off first. */
    @Test
    void andOtherwiseWaitForNewTurnsEvenIfTheWriterNeverEnds() {
        writing = true;
        share.spend(A_WHOLE_TURN, () -> {});

        share.spend(1, () -> {});

        assertThat(looks).hasValue(2);
    }

    @Test
    void eachBatchGivesATurn() {
        writing = true;
        share.spend(A_WHOLE_TURN, () -> {});
        share.renew();
        share.renew();

        share.spend(1, () -> {});

        assertThat(looks).hasValue(0);
    }
}
