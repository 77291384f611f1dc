package dev.allot.codes.internal.file;

import dev.allot.codes.ImportOptions;
import dev.allot.kernel.ProblemException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/**
 * The table of a file that holds its codes, and where in it they are.
 *
 * @param encoding null for a workbook
 * @param sheets a workbook's sheets that have any content
 */
record Source(Table table, Layout layout, @Nullable Encoding encoding, List<String> sheets, Closeable resource) {
    private static final int HEAD_BYTES = 1024;

    static Source open(Path file, ImportOptions options) throws IOException {
        byte[] head;
        try (InputStream content = Files.newInputStream(file)) {
            head = content.readNBytes(HEAD_BYTES);
        }
        if (FileKind.of(head) == FileKind.XLSX) {
            return workbook(file, options);
        }
        Encoding encoding = Encoding.of(file, head, options.encoding());
        Table table = Separators.tableOf(file, encoding.charset());
        List<FileRow> sample = table.sample();
        if (sample.isEmpty()) {
            throw empty();
        }
        return new Source(table, new LayoutFinder(sample, options).find(), encoding, List.of(), () -> {});
    }

    static ProblemException empty() {
        return Limits.unreadable("holds no codes");
    }

    private static Source workbook(Path file, ImportOptions options) throws IOException {
        ReadableWorkbook workbook = SheetTable.guarded(() -> {
            UnpackedSize.check(file);
            return new ReadableWorkbook(file.toFile(), new ReadingOptions(hasStyles(file), true));
        });
        try {
            return sheetOf(workbook, options);
        } catch (RuntimeException e) {
            workbook.close();
            throw e;
        }
    }

    /** Simple exporters write no styles, and the reader fails if it is asked for number formats then. */
    private static boolean hasStyles(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            return zip.stream().anyMatch(part -> part.getName().matches("(?i).*styles[^/]*[.]xml"));
        }
    }

    /** The named sheet, else the only one with content, else the only one with a header for codes. */
    private static Source sheetOf(ReadableWorkbook workbook, ImportOptions options) {
        Map<SheetTable, Layout> filled = new LinkedHashMap<>();
        for (Sheet sheet : workbook.getSheets().toList()) {
            SheetTable table = new SheetTable(sheet);
            boolean shown = sheet.getVisibility() == SheetVisibility.VISIBLE || table.isNamed(options.sheet());
            List<FileRow> sample = shown ? table.sample() : List.of();
            if (!sample.isEmpty()) {
                filled.put(table, new LayoutFinder(sample, options).find());
            }
        }
        if (filled.isEmpty()) {
            throw empty();
        }
        List<String> names = filled.keySet().stream().map(SheetTable::name).toList();
        List<Map.Entry<SheetTable, Layout>> fitting = filled.entrySet().stream()
                .filter(sheet -> options.sheet() != null
                        ? sheet.getKey().isNamed(options.sheet())
                        : filled.size() == 1 || sheet.getValue().header() != null)
                .toList();
        if (fitting.size() == 1) {
            return new Source(fitting.get(0).getKey(), fitting.get(0).getValue(), null, names, workbook);
        }
        String listed = names.stream().map(LayoutFinder::quote).collect(Collectors.joining(", "));
        Layout layout = Layout.ambiguous(
                List.of(), "has content on the sheets " + listed + ". Choose one with ?sheet= and its name.");
        return new Source(reader -> {}, layout, null, names, workbook);
    }
}
