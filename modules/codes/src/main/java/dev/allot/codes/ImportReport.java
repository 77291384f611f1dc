package dev.allot.codes;

import java.util.List;

/**
 * The answer to an import; {@code id} names its batch.
 *
 * @param problems the first {@link #MAX_PROBLEMS} duplicate or rejected lines
 */
public record ImportReport(String id, long imported, long duplicates, long rejected, List<LineProblem> problems) {
    public static final int MAX_PROBLEMS = 1000;
}
