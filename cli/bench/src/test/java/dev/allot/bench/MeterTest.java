package dev.allot.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeterTest {
    /** Of 110 requests, 100 succeeded, 4 were refused as busy, and wrk hung up on 6. */
    private static final Wrk.Result RESULT = new Wrk.Result(110, 100, 4, 0, "", 1, 1, 1, 0);

    @Test
    void aTotalMayIncludeOnlyWhatWasNotRefused() {
        assertThatCode(() -> Meter.checkTotal(Workload.CLAIM, RESULT, 100)).doesNotThrowAnyException();
        assertThatCode(() -> Meter.checkTotal(Workload.BULK, RESULT, 10_600)).doesNotThrowAnyException();
        assertThatThrownBy(() -> Meter.checkTotal(Workload.CLAIM, RESULT, 99)).hasMessageContaining("stored 99");
        assertThatThrownBy(() -> Meter.checkTotal(Workload.CLAIM, RESULT, 107)).hasMessageContaining("100 to 106");
        assertThatThrownBy(() -> Meter.checkTotal(Workload.BULK, RESULT, 9_999)).hasMessageContaining("stored 9999");
    }

    @Test
    void thePartsOfABundleMustBeStoredEquallyOften() {
        assertThat(Stage.agreed(7, 7, 7)).isEqualTo(7);
        assertThatThrownBy(() -> Stage.agreed(7, 7, 6)).hasMessageContaining("[7, 7, 6]");
    }

    @Test
    void aMissingToolIsNamedWithAdvice(@TempDir Path empty) {
        assertThatThrownBy(() -> Tool.find("wrk", "Install it.", empty.toString()))
                .hasMessage("The benchmark needs wrk on the PATH. Install it.");
    }

    @Test
    void pgbenchsRateIsRead() {
        assertThat(Pgbench.rateIn("latency average = 6.2 ms\ntps = 1280.5 (without initial connection time)\n"))
                .isEqualTo(1280.5);
    }

    @Test
    void everyBaselineHasItsScript() {
        assertThat(Stream.of(Workload.values())
                        .flatMap(workload -> workload.baselines().stream())
                        .distinct())
                .hasSize(9)
                .allSatisfy(baseline -> assertThat(Tool.resource("baseline/" + baseline.script() + ".sql"))
                        .contains("\\set"));
    }
}
