package dev.allot.codes.internal.file;

import dev.allot.codes.ImportOptions;
import dev.allot.codes.ImportPreview;
import dev.allot.codes.LineProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** The codes of a text, CSV or xlsx file, read as a stream. */
public final class CodeFile implements AutoCloseable {
    private final Source source;
    private final Layout layout;

    private CodeFile(Source source) {
        this.source = source;
        layout = source.layout();
    }

    public static CodeFile open(Path file, ImportOptions options) {
        try {
            return new CodeFile(Source.open(file, options));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Refuses a file that can be read in more than one way. */
    public void requireClear() {
        if (layout.ambiguity() != null) {
            throw Limits.unreadable(layout.ambiguity());
        }
    }

    /** Reports every line that is not blank, a title or the header: as a code with its line, or as rejected. */
    public void read(ObjLongConsumer<String> codes, Consumer<LineProblem> rejected) {
        requireClear();
        scan(codes, rejected, () -> true);
    }

    public ImportPreview preview() {
        List<String> codes = new ArrayList<>();
        List<LineProblem> problems = new ArrayList<>();
        boolean clear = layout.ambiguity() == null;
        if (clear) {
            scan(
                    (code, line) -> codes.add(code),
                    problems::add,
                    () -> Math.max(codes.size(), problems.size()) < ImportPreview.MAX_CODES);
        }
        Encoding encoding = source.encoding();
        return new ImportPreview(
                encoding == null ? "xlsx" : "text",
                encoding == null ? null : encoding.charset().name(),
                source.table() instanceof TextTable text && layout.columns().size() > 1
                        ? String.valueOf(text.separator())
                        : null,
                source.table() instanceof SheetTable sheet ? sheet.name() : null,
                source.sheets(),
                layout.columns(),
                layout.header(),
                clear ? layout.column() + 1 : null,
                clear ? layout.firstLine() : null,
                codes,
                problems,
                clear ? null : "The file " + layout.ambiguity());
    }

    @Override
    public void close() {
        try {
            source.resource().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void scan(ObjLongConsumer<String> codes, Consumer<LineProblem> rejected, BooleanSupplier more) {
        long[] previous = {0};
        source.table().scan(line -> {
            if (line.number() < layout.firstLine() || line.firstFilled() == line.width()) {
                return true;
            }
            String code = line.cell(layout.column());
            String complaint = complaint(line, code, line.number() > previous[0] + 1);
            previous[0] = line.number();
            if (complaint == null) {
                codes.accept(code, line.number());
            } else {
                rejected.accept(new LineProblem(line.number(), complaint));
            }
            return more.getAsBoolean();
        });
        if (previous[0] == 0) {
            throw Source.empty();
        }
    }

    private @Nullable String complaint(FileRow line, String code, boolean afterGap) {
        Encoding encoding = source.encoding();
        if (code.isEmpty()) {
            return "has nothing in the codes' column";
        }
        if (code.equalsIgnoreCase(layout.header())) {
            return "repeats the header";
        }
        if (Cells.isTotal(line.firstText()) || isRemark(line, code, afterGap)) {
            return "is a total or a remark, not a code";
        }
        // In a workbook with a header a cell to the side cannot have shifted the others.
        if ((encoding != null || layout.header() == null) && line.filledFrom(layout.width()) > 0) {
            return "has more cells than the table has columns; a cell that contains the separator needs quotation marks";
        }
        if (mayEndInSeparator(line)) {
            return "ends in the separator; remove that, or put the code in quotation marks if it is part of the code";
        }
        if (encoding != null && encoding.isDoubtfulFor(code)) {
            throw Limits.unreadable(
                    "is not Unicode, and the code on line " + line.number()
                            + " depends on its character set. Save it as UTF-8, or name the set, as in ?encoding=windows-1251.");
        }
        String flaw = line.flaws().get(layout.column());
        return flaw != null ? flaw : Cells.complaint(code);
    }

    /** The empty cells after such a code may have been cut from it. A tab can only be padding. */
    private boolean mayEndInSeparator(FileRow line) {
        return line.width() > layout.paddedWidth()
                && source.table() instanceof TextTable text
                && text.separator() != '\t'
                && line.filledFrom(layout.column() + 1) == 0;
    }

    /** Prose that is marked as a comment, or that a blank line sets apart from codes that have no spaces. */
    private boolean isRemark(FileRow line, String code, boolean afterGap) {
        boolean apart = afterGap && line.number() > layout.firstLine() && !layout.spaced();
        return code.startsWith("# ")
                || (apart && Cells.hasSpace(code) && Cells.hasLowerCase(code) && line.filled() == 1);
    }
}
