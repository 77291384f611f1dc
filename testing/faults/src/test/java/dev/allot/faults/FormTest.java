package dev.allot.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FormTest {
    @Test
    void theLongFormHasEveryFaultAndAHundredInAll() {
        assertThat(Form.of("long", 1).plan()).hasSizeGreaterThanOrEqualTo(100).contains(Fault.values());
    }

    @Test
    void theSeedFixesTheOrder() {
        assertThat(Form.of("long", 7).plan())
                .isEqualTo(Form.of("long", 7).plan())
                .isNotEqualTo(Form.of("long", 8).plan());
    }
}
