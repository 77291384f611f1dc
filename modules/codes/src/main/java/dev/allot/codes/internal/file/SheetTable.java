package dev.allot.codes.internal.file;

import dev.allot.kernel.ProblemException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook. A number counts as a code only where its digits are certain. */
record SheetTable(Sheet sheet) implements Table {
    /** A spreadsheet keeps this many digits of a number, and zeroes the rest. */
    private static final int EXACT_DIGITS = 15;

    private static final Set<String> PLAIN_FORMATS = Set.of("general", "@", "#");
    private static final Pattern DIGIT_FORMAT = Pattern.compile("0[0 -]*");
    private static final Pattern DATE_FORMAT = Pattern.compile("(\\[[^\\]]*\\])?[^\"\\[]*(yy|dd|mm|d[-/.]|m[-/.]).*");

    /** One step of the xlsx reader. */
    interface Step<T> {
        T run() throws IOException;
    }

    /** The reader fails in many ways on a damaged file, and its messages may quote cells. */
    static <T> T guarded(Step<T> step) {
        try {
            return step.run();
        } catch (ProblemException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw Limits.unreadable("is damaged, or is not an xlsx workbook. Save it again, or send it as CSV.");
        }
    }

    String name() {
        return Objects.requireNonNullElse(sheet.getName(), "");
    }

    boolean isNamed(@Nullable String wanted) {
        return name().equalsIgnoreCase(wanted);
    }

    @Override
    public void scan(Predicate<FileRow> reader) {
        try (Stream<Row> stream = guarded(sheet::openStream)) {
            Iterator<Row> rows = stream.iterator();
            long number = 0;
            while (guarded(rows::hasNext)) {
                Row row = guarded(rows::next);
                number = Math.max(number + 1, row.getRowNum());
                if (number > Limits.LINES) {
                    throw Limits.exceeded("A sheet has at most " + Limits.LINES + " rows.");
                }
                if (!reader.test(line(number, row))) {
                    return;
                }
            }
        }
    }

    private static FileRow line(long number, Row row) {
        List<String> cells = new ArrayList<>();
        Map<Integer, String> flaws = new HashMap<>();
        for (Cell cell : row) {
            int column = cells.size();
            cells.add(cell == null ? "" : text(cell, flaw -> flaws.put(column, flaw)));
        }
        return new FileRow(number, cells, flaws);
    }

    private static String text(Cell cell, Consumer<String> flaw) {
        Object value = cell.getValue();
        if (cell.getType() == CellType.ERROR) {
            flaw.accept(Cells.IS_ERROR);
        } else if (value instanceof BigDecimal number) {
            return digits(number, Objects.requireNonNullElse(cell.getDataFormatString(), "General"), flaw);
        } else if (value instanceof Boolean) {
            flaw.accept("a spreadsheet has turned it into true or false; ask for the column as text");
        } else if (value == null && cell.getFormula() != null && cell.getRawValue() == null) {
            flaw.accept("holds a formula whose result was not saved");
            return "=" + cell.getFormula();
        }
        return Objects.toString(value, "");
    }

    private static String digits(BigDecimal number, String shownAs, Consumer<String> flaw) {
        String format = shownAs.toLowerCase(Locale.ROOT).replace("\\", "");
        BigDecimal value = number.stripTrailingZeros();
        if (DATE_FORMAT.matcher(format).matches()) {
            flaw.accept(Cells.BECAME_DATE);
        } else if ((long) value.precision() - value.scale() > EXACT_DIGITS) {
            flaw.accept(Cells.WAS_ROUNDED);
        } else if (value.scale() <= 0 && value.signum() >= 0 && PLAIN_FORMATS.contains(format)) {
            return value.toPlainString();
        } else if (value.scale() <= 0
                && value.signum() >= 0
                && DIGIT_FORMAT.matcher(format).matches()) {
            return fill(format, value.toPlainString());
        } else {
            flaw.accept("a spreadsheet has turned it into a number; ask for the column as text");
        }
        return value.toString();
    }

    /** 417 in the format 00000 is shown, and meant, as 00417. */
    private static String fill(String format, String digits) {
        char[] shown = format.toCharArray();
        int left = digits.length();
        for (int at = shown.length - 1; at >= 0 && left > 0; at--) {
            if (shown[at] == '0') {
                shown[at] = digits.charAt(--left);
            }
        }
        return digits.substring(0, left) + new String(shown);
    }
}
