package dev.allot.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Markdown table, padded so that it reads well in a terminal too. */
final class Table {
    private final String title;
    private final List<List<String>> lines = new ArrayList<>();

    Table(String title, String... headings) {
        this.title = title;
        add(headings);
    }

    void add(String... cells) {
        lines.add(Stream.of(cells).map(cell -> cell.replace("|", "\\|")).toList());
    }

    /** Nothing, for a table without rows. */
    String markdown() {
        if (lines.size() == 1) {
            return "";
        }
        int[] widths = IntStream.range(0, lines.get(0).size())
                .map(column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        List<String> rows = new ArrayList<>();
        lines.forEach(line -> rows.add(row(line, widths)));
        rows.add(1, row(IntStream.of(widths).mapToObj("-"::repeat).toList(), widths));
        return "\n### " + title + "\n\n" + String.join("", rows);
    }

    private static String row(List<String> cells, int[] widths) {
        return IntStream.range(0, widths.length)
                .mapToObj(column -> cells.get(column)
                        + " ".repeat(widths[column] - cells.get(column).length()))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
