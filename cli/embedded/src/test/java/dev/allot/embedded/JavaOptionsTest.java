package dev.allot.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JavaOptionsTest {
    @Test
    void splitsOptionsAsAShellWould() {
        assertThat(words(" -Xmx1g  -Da='b c' \"-Dd=$1 e's\" ")).containsExactly("-Xmx1g", "-Da=b c", "-Dd=$1 e's");
        assertThat(words("")).isEmpty();
    }

    @Test
    void refusesAnOpenQuote() {
        assertThatThrownBy(() -> words("-Da='b")).hasMessage("ALLOT_JAVA_OPTS has a quote that is not closed.");
    }

    private static List<String> words(String value) {
        return JavaOptions.in(Map.of("ALLOT_JAVA_OPTS", value));
    }
}
