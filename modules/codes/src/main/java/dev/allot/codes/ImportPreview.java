package dev.allot.codes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file would be read.
 *
 * @param format {@code text} or {@code xlsx}
 * @param columns the header's cells, or the first row's if there is no header
 * @param column the header of the codes' column
 * @param firstLine where the codes start; the lines above are titles or the header
 * @param codes the first {@link #MAX_CODES}
 * @param problems the lines that would be rejected among those
 * @param ambiguity why an import would be refused until an option settles it, or null
 */
public record ImportPreview(
        String format,
        @Nullable String encoding,
        @Nullable String separator,
        @Nullable String sheet,
        List<String> sheets,
        List<String> columns,
        @Nullable String column,
        @Nullable Integer columnNumber,
        @Nullable Long firstLine,
        List<String> codes,
        List<LineProblem> problems,
        @Nullable String ambiguity) {
    public static final int MAX_CODES = 20;

    /** Leaves the codes out, so that they cannot reach a log. */
    @Override
    public String toString() {
        return "ImportPreview[format=" + format + ", columnNumber=" + columnNumber + "]";
    }
}
