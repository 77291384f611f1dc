package dev.allot.codes.internal.file;

import dev.allot.kernel.ProblemException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds what separates the cells of a text file. */
final class Separators {
    /** The comma is last, as files with any other separator use it in numbers and names. */
    private static final String CANDIDATES = "\t;|,";

    private static final Pattern ANY = Pattern.compile("[" + CANDIDATES + "]");

    /** The first line by which Excel is told the separator. */
    private static final Pattern HINT = Pattern.compile("\"?sep=([^\"\r\n])\"?[\r\n]");

    private Separators() {}

    static TextTable tableOf(Path file, Charset charset) throws IOException {
        char[] start = new char[8];
        try (Reader text = TextTable.open(file, charset)) {
            Matcher hint = HINT.matcher(new String(start, 0, Math.max(0, text.read(start))));
            if (hint.lookingAt()) {
                return new TextTable(file, charset, hint.group(1).charAt(0));
            }
        }
        TextTable best = new TextTable(file, charset, ',');
        long bestScore = 0;
        for (int i = 0; i < CANDIDATES.length(); i++) {
            TextTable table = new TextTable(file, charset, CANDIDATES.charAt(i));
            long score = score(table);
            if (score > bestScore) {
                best = table;
                bestScore = score;
            }
        }
        return best;
    }

    /** Whether a cell is several headers, such as {@code id,code}, of which one names codes. */
    static boolean joinsHeaders(String cell) {
        return HeaderWords.rank(cell) != HeaderWords.SURE
                && ANY.splitAsStream(cell).anyMatch(part -> HeaderWords.rank(part) >= HeaderWords.LIKELY)
                && ANY.matcher(cell).find();
    }

    /** The most rows that are split into the same number of cells. Setting a known header apart outweighs that. */
    private static long score(TextTable table) {
        List<FileRow> split = readable(table).stream()
                .filter(line -> line.width() > 1 && line.cells().stream().noneMatch(Separators::hasLooseEnd))
                .toList();
        long agreeing =
                split.stream().collect(Collectors.groupingBy(FileRow::width, Collectors.counting())).values().stream()
                        .max(Long::compare)
                        .orElse(0L);
        boolean header = split.stream()
                .anyMatch(line -> line.cells().stream().anyMatch(cell -> HeaderWords.rank(cell) == HeaderWords.SURE));
        return header ? 2 * agreeing + 1 : agreeing;
    }

    /** A wrong separator meets stray quotation marks. If the right one does too, reading the file says so. */
    private static List<FileRow> readable(TextTable table) {
        List<FileRow> sample = new ArrayList<>();
        try {
            table.sampleInto(sample);
            return sample;
        } catch (ProblemException e) {
            return sample;
        }
    }

    /** Such a cell was cut at the padding beside the real separator. */
    private static boolean hasLooseEnd(String cell) {
        return cell.startsWith(",") || cell.endsWith(",") || cell.startsWith(";") || cell.endsWith(";");
    }
}
