package dev.allot.bench;

import java.util.List;
import java.util.function.Predicate;

/**
 * A ratio to plain joins that is to be reached.
 *
 * @param proviso in words, what must also be true of every run
 */
record Target(double least, String proviso, Predicate<Sample> holds) {
    /** For a row that is only stated. */
    static final Target NONE = atLeast(0);

    static Target atLeast(double ratio) {
        return new Target(ratio, "", sample -> true);
    }

    static Target withReadsServed(double ratio) {
        return new Target(
                ratio,
                ", with reads served",
                sample -> sample.others().orElseThrow().succeeded() > 0);
    }

    static Target withNoFailedWrite(double ratio) {
        return new Target(ratio, ", and no write fails", sample -> sample.own().errors() == 0);
    }

    String text() {
        return least == 0 ? Figures.NONE : Figures.tenths(least) + "×" + proviso;
    }

    String verdict(double ratio, List<Sample> samples) {
        return least == 0
                ? Figures.NONE
                : Figures.verdict(ratio >= least && samples.stream().allMatch(holds));
    }
}
