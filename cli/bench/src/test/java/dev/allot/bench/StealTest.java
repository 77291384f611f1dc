package dev.allot.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StealTest {
    @Test
    void isAShareOfAllProcessorTime() {
        Steal before = Steal.of("cpu  100 0 50 800 10 0 10 30 7 7");
        Steal after = Steal.of("cpu  200 0 80 820 10 0 10 80 9 9");

        assertThat(after.shareSince(before)).isEqualTo(0.25);
    }
}
