package dev.allot.codes.internal.file;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A table's first rows that are not blank, and what their shapes suggest. */
record Sample(List<FileRow> rows) {
    private static final Pattern WORD = Pattern.compile("(?<!\\S)\\p{L}{2,}+(?![\\p{N}_-])");
    private static final Pattern LABEL = Pattern.compile("[\\p{L}_ .:#]{2,}");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*|\\d\\d?[./]\\d\\d?[./]\\d{2,4}");

    /** Enough rows of one length to call another length odd. */
    private static final int PATTERN_ROWS = 4;

    FileRow row(int index) {
        return rows.get(index);
    }

    int size() {
        return rows.size();
    }

    /** Whether the data has several columns. */
    boolean isWide() {
        return mostly(line -> line.filled() > 1);
    }

    boolean isSpaced(int column) {
        return mostly(line -> Cells.hasSpace(line.cell(column)));
    }

    /** The column that the most rows fill. */
    int fullestColumn() {
        Map<Integer, Long> counts =
                rows.stream().collect(Collectors.groupingBy(FileRow::firstFilled, TreeMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** The number of cells that the most rows have. */
    int usualWidth() {
        Map<Integer, Long> counts =
                rows.stream().collect(Collectors.groupingBy(FileRow::width, TreeMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /**
     * How many cells all the codes' rows from this index on have, or 0 if there are too few to tell. Remarks do not
     * count, nor does the last row, which a list may leave without its separator.
     */
    int leastWidth(int from, int column) {
        boolean spaced = from < size() && Cells.hasSpace(row(from).cell(column));
        List<FileRow> coded = rows.stream()
                .skip(from)
                .filter(line -> !line.cell(column).isEmpty() && (spaced || !Cells.hasSpace(line.cell(column))))
                .toList();
        return coded.size() < 2
                ? 0
                : coded.stream()
                        .limit(Math.max(2, coded.size() - 1))
                        .mapToInt(FileRow::width)
                        .min()
                        .orElseThrow();
    }

    /** Whether a row and the one above it could both be codes in a list such as WELCOME, PROMOCODE, SUMMER. */
    boolean continuesWords(int index) {
        return index > 0
                && !isWide()
                && isBareCode(index)
                && isBareCode(index - 1)
                && row(index - 1).firstText().chars().allMatch(Character::isLetter);
    }

    /** The index of the first row that is no title, comment or date above the table. */
    int afterTitles() {
        int index = 0;
        while (index < size() - 1 && isTitle(index)) {
            index++;
        }
        return index;
    }

    /** Whether a row between the two indexes, the last excluded, seems to hold a code in this column. */
    boolean hasCodeBetween(int from, int to, int column) {
        for (int index = from; index < to; index++) {
            String cell = row(index).cell(column);
            boolean codeLike = Cells.hasDigit(cell)
                    && !Cells.hasSpace(cell)
                    && !DATE.matcher(cell).matches();
            if (codeLike
                    && row(index).filled() >= row(to).filled()
                    && !row(index).firstText().endsWith(":")) {
                return true;
            }
        }
        return false;
    }

    boolean hasGapAfter(int index) {
        return index + 1 < size() && row(index + 1).number() > row(index).number() + 1;
    }

    /** Whether a cell reads like a name for the cells below it rather than like one of them. */
    boolean standsOut(int index, int column) {
        String cell = row(index).cell(column);
        List<String> below = rows.stream()
                .skip(index + 1L)
                .map(line -> line.cell(column))
                .filter(text -> !text.isEmpty())
                .toList();
        if (below.isEmpty()) {
            return false;
        }
        if (cell.endsWith(":") || (Cells.hasSpace(cell) && below.stream().noneMatch(Cells::hasSpace))) {
            return true;
        }
        if (!LABEL.matcher(cell).matches()) {
            return false;
        }
        boolean alike = below.stream()
                .anyMatch(
                        text -> text.length() == cell.length() && Cells.hasLowerCase(text) == Cells.hasLowerCase(cell));
        boolean oneLength = below.size() >= PATTERN_ROWS
                && below.stream().map(String::length).distinct().count() == 1;
        boolean amongNumbered = Cells.hasLowerCase(cell)
                && (below.size() > 1 || isWide())
                && below.stream().allMatch(Cells::hasDigit);
        return !alike && (oneLength || amongNumbered);
    }

    private boolean isTitle(int index) {
        FileRow line = row(index);
        String text = line.firstText();
        boolean caption = text.endsWith(":") && (Cells.hasSpace(text) || !Cells.hasDigit(text) || hasGapAfter(index));
        if (isWide()) {
            return caption
                    || (line.filled() == 1
                            && (Cells.hasSpace(text) || !Cells.hasDigit(text) || hasGapAfter(index))
                            && !isBareCode(index));
        }
        boolean prose =
                caption || text.startsWith("# ") || WORD.matcher(text).results().count() > 1;
        boolean apart = hasGapAfter(index)
                && (Cells.hasSpace(text) || DATE.matcher(text).matches());
        return (prose || apart) && !isSpaced(line.firstFilled());
    }

    /** A lone cell in capitals may be a code whose other cells are empty. */
    private boolean isBareCode(int index) {
        String text = row(index).firstText();
        return !Cells.hasSpace(text) && !Cells.hasLowerCase(text) && !hasGapAfter(index);
    }

    /** Asks the later half of the rows, which is past any titles. */
    private boolean mostly(Predicate<FileRow> test) {
        List<FileRow> later = rows.subList(size() / 2, size());
        return 2 * later.stream().filter(test).count() > later.size();
    }
}
