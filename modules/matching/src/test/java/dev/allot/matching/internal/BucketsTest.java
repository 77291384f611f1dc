package dev.allot.matching.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Check;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class BucketsTest {
    @Property(seed = "1")
    void aRangeNeverHidesANumberInIt(
            @ForAll("numbers") BigDecimal a, @ForAll("numbers") BigDecimal b, @ForAll("numbers") BigDecimal c) {
        List<BigDecimal> sorted = Stream.of(a, b, c).sorted().toList();
        List<String> covering = Buckets.covering(new Want.Range(sorted.get(0), sorted.get(2)));

        assertThat(covering).hasSizeLessThan(96);
        sorted.forEach(number -> assertThat(Buckets.around(number)).containsAnyElementsOf(covering));
    }

    @Property(seed = "2")
    void aRangeOfEverydayIntegersLetsNoNeighbourIn(
            @ForAll @IntRange(min = -1_000_000, max = 1_000_000) int min, @ForAll @IntRange(max = 100_000) int width) {
        List<String> covering = Buckets.covering(new Want.Range(new BigDecimal(min), new BigDecimal(min + width)));

        assertThat(covering)
                .doesNotContainAnyElementsOf(Buckets.around(new BigDecimal(min - 1)))
                .doesNotContainAnyElementsOf(Buckets.around(new BigDecimal(min + width + 1)));
    }

    @Provide
    Arbitrary<BigDecimal> numbers() {
        return Arbitraries.longs()
                .between(-Check.MAX_AMOUNT, Check.MAX_AMOUNT)
                .flatMap(digits ->
                        Arbitraries.integers().between(0, 40).map(scale -> BigDecimal.valueOf(digits, scale)));
    }
}
