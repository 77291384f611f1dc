package dev.allot.codes.internal.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Rows of cells that can be read from the top more than once. */
interface Table {
    /** Gives each row to the reader, until that returns false. */
    void scan(Predicate<FileRow> reader);

    /** Adds the first rows that are not blank to the list, which keeps them if reading then fails. */
    default void sampleInto(List<FileRow> sample) {
        scan(line -> {
            if (line.filled() > 0) {
                sample.add(line);
            }
            return sample.size() < Limits.SAMPLE_ROWS;
        });
    }

    default List<FileRow> sample() {
        List<FileRow> sample = new ArrayList<>();
        sampleInto(sample);
        return sample;
    }
}
