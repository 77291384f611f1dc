package dev.allot.codes.internal.file;

import dev.allot.codes.ImportOptions;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header and the codes' column, or says what stands in the way. It never picks between two readings. */
final class LayoutFinder {
    /** How far down a header is looked for. */
    private static final int HEADER_ROWS = 50;

    private static final int MAX_NAMED_COLUMNS = 12;
    private static final int MAX_QUOTED_LENGTH = 40;

    private record Header(int index, int rank, int filled, List<Integer> columns) {}

    private final Sample sample;
    private final boolean wide;
    private final @Nullable Boolean hasHeader;
    private final @Nullable String name;
    private final int number;

    LayoutFinder(List<FileRow> rows, ImportOptions options) {
        sample = new Sample(rows);
        wide = sample.isWide();
        hasHeader = options.header();
        String column = options.column();
        boolean numbered = column != null && column.matches("[1-9][0-9]{0,4}");
        name = numbered ? null : column;
        number = numbered ? Integer.parseInt(column) - 1 : Layout.UNKNOWN;
    }

    Layout find() {
        if (Objects.equals(hasHeader, false)) {
            return name == null ? withoutHeader(0) : noSuchColumn(0);
        }
        Header header = bestHeader();
        int start = header == null ? sample.afterTitles() : header.index();
        if (!wide
                && name == null
                && number == Layout.UNKNOWN
                && Separators.joinsHeaders(sample.row(start).firstText())) {
            return rowsInOneCell(start);
        }
        if (header != null) {
            return under(header);
        }
        if (name != null) {
            return noSuchColumn(start);
        }
        int column = chosenColumn();
        boolean label = column != Layout.UNKNOWN && sample.standsOut(start, column);
        if (hasHeader != null) {
            return withHeader(wide || label || start == 0 ? start : start - 1, column);
        }
        if (label && wide && sample.row(start).cells().stream().noneMatch(Cells::hasDigit)) {
            return withHeader(start, column);
        }
        return label ? headerOrCode(start) : withoutHeader(start);
    }

    /** The fullest row with the best name. Of equal ones the last, unless codes lie between them. */
    private @Nullable Header bestHeader() {
        Comparator<Header> order = Comparator.comparingInt(Header::filled).thenComparingInt(Header::rank);
        Header best = null;
        for (int index = 0; index < Math.min(HEADER_ROWS, sample.size()); index++) {
            Header header = headerAt(index);
            if (header == null) {
                continue;
            }
            if (best == null
                    || (order.compare(header, best) >= 0
                            && !sample.hasCodeBetween(
                                    best.index() + 1, index, header.columns().get(0)))) {
                best = header;
            }
        }
        return best;
    }

    private @Nullable Header headerAt(int index) {
        FileRow line = sample.row(index);
        List<Integer> ranks = line.cells().stream()
                .map(cell -> name == null ? HeaderWords.rank(cell) : HeaderWords.rank(cell, name))
                .toList();
        int rank = Collections.max(ranks);
        int column = ranks.indexOf(rank);
        boolean title = wide && line.filled() == 1 && (column == 0 || line.width() < sample.usualWidth());
        if (rank == HeaderWords.NO
                || title
                || (name == null && rank < HeaderWords.SURE && isData(index, column, rank))) {
            return null;
        }
        List<Integer> columns = IntStream.range(0, ranks.size())
                .filter(at -> ranks.get(at) == rank)
                .boxed()
                .toList();
        return new Header(index, rank, line.filled(), columns);
    }

    /** "Voucher" may be a value in a column of types, and SECRET-CODE a code. */
    private boolean isData(int index, int column, int rank) {
        FileRow line = sample.row(index);
        String cell = line.cell(column);
        boolean spelledLikeCode = !Cells.hasSpace(cell) && (cell.contains("-") || !Cells.hasLowerCase(cell));
        return (rank == HeaderWords.WEAK && line.filled() == 1 && spelledLikeCode)
                || line.cells().stream().anyMatch(text -> Cells.hasDigit(text) && !Cells.hasLowerCase(text))
                || sample.hasCodeBetween(0, index, column)
                || sample.rows().stream()
                                        .filter(other -> HeaderWords.rank(other.cell(column)) == rank)
                                        .count()
                                * 2
                        > sample.size() + 1;
    }

    private Layout under(Header header) {
        int index = header.index();
        if (number != Layout.UNKNOWN) {
            return withHeader(index, number);
        }
        if (header.columns().size() > 1) {
            return withHeader(index, Layout.UNKNOWN);
        }
        int column = header.columns().get(0);
        boolean codesAbove = (sample.hasCodeBetween(0, index, column) && !sample.hasGapAfter(index - 1))
                || sample.continuesWords(index);
        return codesAbove && name == null && hasHeader == null ? headerOrCode(index) : withHeader(index, column);
    }

    private Layout withHeader(int index, int column) {
        FileRow header = sample.row(index);
        if (column == Layout.UNKNOWN) {
            return whichColumn(index);
        }
        if (column >= header.width()) {
            return noSuchColumn(index);
        }
        return new Layout(
                header.cells(),
                column,
                header.cell(column),
                header.number() + 1,
                header.width(),
                Math.max(header.width(), sample.leastWidth(index + 1, column)),
                sample.isSpaced(column),
                null);
    }

    private Layout withoutHeader(int index) {
        int column = chosenColumn();
        if (column == Layout.UNKNOWN) {
            return whichColumn(index);
        }
        if (sample.rows().stream().allMatch(line -> line.cell(column).isEmpty())) {
            return noSuchColumn(index);
        }
        FileRow first = sample.row(index);
        int width = number == Layout.UNKNOWN ? column + 1 : Math.max(column + 1, sample.usualWidth());
        int padded = Math.max(wide ? width : column + 1, sample.leastWidth(index, column));
        return new Layout(first.cells(), column, null, first.number(), width, padded, sample.isSpaced(column), null);
    }

    private int chosenColumn() {
        return number != Layout.UNKNOWN || wide ? number : sample.fullestColumn();
    }

    private Layout whichColumn(int index) {
        return Layout.ambiguous(
                sample.row(index).cells(),
                "has several columns that could hold the codes: " + columnsOf(index)
                        + ". Choose one with ?column= and its name or number.");
    }

    private Layout noSuchColumn(int index) {
        return Layout.ambiguous(
                sample.row(index).cells(), "has no such column as ?column= names. It has " + columnsOf(index) + ".");
    }

    private Layout rowsInOneCell(int index) {
        FileRow line = sample.row(index);
        return Layout.ambiguous(
                line.cells(),
                "has " + quote(line.firstText()) + " in one cell on line " + line.number()
                        + ", so its codes may be whole rows. Save it with one separator and no quotation marks around"
                        + " its rows, or take each such cell for a code with ?column=" + (line.firstFilled() + 1)
                        + "&header=true.");
    }

    private Layout headerOrCode(int index) {
        FileRow line = sample.row(index);
        return Layout.ambiguous(
                line.cells(),
                "has " + quote(line.firstText()) + " on line " + line.number()
                        + ", which may be a header or a code. Say which with ?header=true or ?header=false.");
    }

    private String columnsOf(int index) {
        List<String> cells = sample.row(index).cells();
        String named = IntStream.range(0, Math.min(cells.size(), MAX_NAMED_COLUMNS))
                .mapToObj(column -> (column + 1) + " " + quote(cells.get(column)))
                .collect(Collectors.joining(", "));
        return cells.size() > MAX_NAMED_COLUMNS
                ? named + " and " + (cells.size() - MAX_NAMED_COLUMNS) + " more"
                : named;
    }

    static String quote(String text) {
        boolean cut = text.codePointCount(0, text.length()) > MAX_QUOTED_LENGTH;
        return "'" + (cut ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED_LENGTH)) + "…" : text) + "'";
    }
}
