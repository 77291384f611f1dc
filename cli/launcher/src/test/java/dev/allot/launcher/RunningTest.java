package dev.allot.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class RunningTest {
    @Test
    void stopsInReverseOrderPastAFailureAndStartsNothingAfterwards() {
        List<String> seen = new ArrayList<>();
        Running running = new Running(seen::add);
        running.<AutoCloseable>add(() -> () -> seen.add("database"));
        running.<AutoCloseable>add(() -> () -> {
            throw new IOException("broker");
        });
        running.<AutoCloseable>add(() -> () -> seen.add("payara"));
        running.close();
        assertThat(seen)
                .containsExactly("payara", "A server did not stop cleanly: java.io.IOException: broker", "database");
        assertThatThrownBy(() -> running.add(() -> running)).isInstanceOf(CancellationException.class);
    }
}
