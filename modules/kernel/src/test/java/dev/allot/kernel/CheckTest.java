package dev.allot.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {

    @ParameterizedTest
    @ValueSource(strings = {"ana+1@example.org", "auth0|42", "Zoë", "a/b", "...", " "})
    void aNameMayHoldAnyPrintableText(String name) {
        assertThat(Check.name("member", name)).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "..", "a\nb", "a\u0000", "a\u007f", "a\u0085", "\ud83d", "\ude00\ud83d"})
    void otherNamesAreRefusedByField(String name) {
        assertThatThrownBy(() -> Check.name("member", name)).hasMessageStartingWith("invalid-request: member must");
    }

    @Test
    void lengthCountsCharactersNotUtf16Units() {
        assertThat(Check.nameComplaint("😀".repeat(200))).isNull();
        assertThat(Check.nameComplaint("a".repeat(201))).isEqualTo("must have 1 to 200 characters");
    }
}
