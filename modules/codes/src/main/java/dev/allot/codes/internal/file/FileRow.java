package dev.allot.codes.internal.file;

import java.util.List;
import java.util.Map;

/**
 * One row of a table.
 *
 * @param number where it starts, counted from 1 as an editor or a spreadsheet does
 * @param flaws by column, why a workbook's cell cannot be taken for a code
 */
record FileRow(long number, List<String> raw, Map<Integer, String> flaws) {

    int width() {
        return raw.size();
    }

    /** Without padding, and empty beyond the row's end. */
    String cell(int column) {
        return column < raw.size() ? Cells.clean(raw.get(column)) : "";
    }

    List<String> cells() {
        return raw.stream().map(Cells::clean).toList();
    }

    int filled() {
        return filledFrom(0);
    }

    int filledFrom(int first) {
        int filled = 0;
        for (int column = first; column < raw.size(); column++) {
            filled += cell(column).isEmpty() ? 0 : 1;
        }
        return filled;
    }

    /** The first column that is not empty, or the width. */
    int firstFilled() {
        int column = 0;
        while (column < raw.size() && cell(column).isEmpty()) {
            column++;
        }
        return column;
    }

    String firstText() {
        return cell(firstFilled());
    }

    @Override
    public String toString() {
        return "Line " + number;
    }
}
