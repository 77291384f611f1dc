package dev.allot.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ContrastTest {
    @Test
    void everyRunHasAPlainOneNextToIt() {
        List<String> order = new ArrayList<>();
        List<Contrast.Row> rows = Stream.of("A", "B", "C")
                .map(name -> new Contrast.Row(name, Target.NONE, () -> {
                    order.add(name);
                    return alone(1, 0);
                }))
                .toList();

        List<Contrast.Pair> pairs = Contrast.round(
                () -> {
                    order.add("plain");
                    return order.size();
                },
                rows);

        assertThat(order).containsExactly("A", "plain", "B", "C", "plain");
        assertThat(pairs).extracting(Contrast.Pair::plain).containsExactly(2.0, 2.0, 5.0);
    }

    @Test
    void theRatioIsTheMedianOfEachRunsOwnRatio() {
        List<Contrast.Pair> pairs = List.of(
                new Contrast.Pair(alone(80, 0), 100),
                new Contrast.Pair(alone(90, 2), 300),
                new Contrast.Pair(alone(400, 1), 400));

        assertThat(Contrast.cells(new Contrast.Row("A", Target.atLeast(0.8), () -> alone(0, 0)), pairs))
                .containsExactly("A", "90", "3 `busy`, 0 others", "300", "0.80×", "–", "0.8×", "met");
    }

    @Test
    void aProvisoMustHoldInEveryRun() {
        Sample served = new Sample(answers(9, 0), Optional.of(answers(1, 50)));
        Sample refused = new Sample(answers(9, 0), Optional.of(answers(0, 50)));

        assertThat(Target.withReadsServed(0.4).verdict(0.9, List.of(served))).isEqualTo("met");
        assertThat(Target.withReadsServed(0.4).verdict(0.3, List.of(served))).contains("missed");
        assertThat(Target.withReadsServed(0.4).verdict(0.9, List.of(served, refused)))
                .contains("missed");
        assertThat(Target.withNoFailedWrite(0.5).verdict(0.9, List.of(refused))).isEqualTo("met");
        assertThat(Target.withNoFailedWrite(0.5).verdict(0.9, List.of(served, alone(9, 1))))
                .contains("missed");
        assertThat(Target.NONE.verdict(0.9, List.of(served))).isEqualTo(Figures.NONE);
    }

    private static Sample alone(long succeeded, long busy) {
        return new Sample(answers(succeeded, busy), Optional.empty());
    }

    private static Wrk.Result answers(long succeeded, long busy) {
        return new Wrk.Result(succeeded + busy, succeeded, busy, 0, "", 1, 1, 1, 0);
    }
}
