package dev.allot.bench;

import java.util.Collection;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Statistics and their spelling in the report. */
final class Figures {
    /** Stands in a cell that has no figure. */
    static final String NONE = "–";

    private Figures() {}

    static <T> double median(Collection<T> samples, ToDoubleFunction<T> figure) {
        double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** By nearest rank. */
    static double percentile(DoubleStream samples, double percent) {
        double[] sorted = samples.sorted().toArray();
        if (sorted.length == 0) {
            throw new BenchFailure("Nothing was measured.");
        }
        return sorted[(int) Math.ceil(sorted.length * percent / 100) - 1];
    }

    static double millisOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static String whole(double value) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, "%,.0f", value) : NONE;
    }

    static String tenths(double value) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, "%,.1f", value) : NONE;
    }

    static String hundredths(double value) {
        return String.format(Locale.ROOT, "%,.2f", value);
    }

    static String times(double ratio) {
        return hundredths(ratio) + "×";
    }

    static String percent(double share) {
        return whole(share * 100) + "%";
    }

    static String verdict(boolean met) {
        return met ? "met" : "**missed**";
    }
}
