package dev.allot.kernel.internal.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.SqlFailure;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChoresTest {
    @Test
    void aFeatureWhoseChoreFailsSkipsNoOther() {
        List<String> done = new ArrayList<>();
        Chores chores = new Chores("The clean-up", List.of(() -> "first", () -> "broken", () -> "last"));

        boolean more = chores.runAll(feature -> {
            if (feature.name().equals("broken")) {
                throw new SqlFailure(new SQLException("planted", "42P01"));
            }
            done.add(feature.name());
            return feature.name().equals("last");
        });

        assertThat(done).containsExactly("first", "last");
        assertThat(more).isTrue();
    }
}
