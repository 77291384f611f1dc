package dev.allot.codes.internal.file;

import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;

/** What a file may bring. */
final class Limits {
    static final int MIB = 1 << 20;

    /** Five million codes with a few more columns take about half of this. */
    static final long FILE_BYTES = 1024L * MIB;

    static final long LINES = 20_000_000;
    static final int LINE_CHARACTERS = 65_536;

    /** A full sheet of a million rows and ten columns unpacks to less. */
    static final long UNPACKED_BYTES = 512L * MIB;

    /** A workbook's shared texts and styles are held in memory; a million codes of 40 characters fit. */
    static final long UNPACKED_SHARED_BYTES = 64L * MIB;

    /** How many rows that are not blank are looked at to find the separator, the header and the column. */
    static final int SAMPLE_ROWS = 200;

    private Limits() {}

    static ProblemException exceeded(String detail) {
        return Problem.tooLarge(detail).exception();
    }

    /** The complaint continues "file …". */
    static ProblemException unreadable(String complaint) {
        return Problem.invalid("file", complaint).exception();
    }
}
