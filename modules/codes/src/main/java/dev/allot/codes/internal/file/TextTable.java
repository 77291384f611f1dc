package dev.allot.codes.internal.file;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Delimited text. One code a line is a table with one column. */
record TextTable(Path file, Charset charset, char separator) implements Table {

    @Override
    public void scan(Predicate<FileRow> reader) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        long number = 1;
        try (RowBound text = new RowBound(open(file, charset));
                CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                text.endRow(row);
                if (number > Limits.LINES) {
                    throw Limits.exceeded("A file has at most " + Limits.LINES + " lines.");
                }
                boolean hint = number == 1 && row.get(0).startsWith("sep=");
                if (!hint && !reader.test(new FileRow(number, Arrays.asList(row.values()), Map.of()))) {
                    return;
                }
                number = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw Limits.unreadable(
                        "has a quotation mark on line " + number + " that is not closed at the end of its cell");
            }
            throw e;
        } catch (RowTooLong e) {
            throw Limits.exceeded("A line has at most " + Limits.LINE_CHARACTERS + " characters. Line " + number
                    + " is longer, or opens a quotation mark that it does not close.");
        }
    }

    /** The file's text after its byte-order mark. */
    static Reader open(Path file, Charset charset) throws IOException {
        Reader text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), charset));
        text.mark(1);
        if (text.read() != '\ufeff') {
            text.reset();
        }
        return text;
    }

    private static final class RowTooLong extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Stops the parser from gathering an endless row in memory. */
    private static final class RowBound extends FilterReader {
        /** The parser reads ahead by less than this. */
        private static final int SLACK = 32_768;

        private long sinceLastRow;

        RowBound(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (sinceLastRow > Limits.LINE_CHARACTERS + SLACK) {
                throw new RowTooLong();
            }
            int read = super.read(buffer, offset, length);
            sinceLastRow += Math.max(read, 0);
            return read;
        }

        void endRow(CSVRecord row) {
            int length = row.size() - 1;
            for (String cell : row.values()) {
                length += cell.length();
            }
            if (length > Limits.LINE_CHARACTERS) {
                throw new RowTooLong();
            }
            sinceLastRow = 0;
        }
    }
}
