package dev.allot.matching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Stops the clock for a test, and checks the invariants after it. */
abstract class OnRig {
    @BeforeEach
    void stopTheClock() {
        Lobby.RIG.freeze();
    }

    @AfterEach
    void invariantsHold() {
        Lobby.RIG.resetClock();
        assertThat(Lobby.RIG.violations()).isEmpty();
    }
}
