package dev.allot.web.csv;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Background;
import dev.allot.kernel.Json;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import dev.allot.web.http.Exchange;
import dev.allot.web.routing.Call;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Streams a whole collection as CSV, a page at a time, so that no snapshot or connection is held for the reader. */
public final class CsvExports {
    /** The parameter with which a program asks for cells as they are. */
    public static final String VERBATIM = "verbatim";

    private static final int AT_ONCE = 4;
    private static final int WAITING = 16;

    /** Without it Excel reads the file in the machine's own code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Executor pool;

    public CsvExports(Background background) {
        pool = background.pool("export", AT_ONCE, WAITING);
    }

    public <T> void send(Call call, Exchange exchange, Class<T> type, Function<PageRequest, Page<T>> pages) {
        boolean verbatim = Boolean.TRUE.equals(call.flag(VERBATIM));
        PageRequest first = new PageRequest(PageRequest.MAX_LIMIT, call.page().after());
        exchange.runOn(pool, () -> {
            // Fetched before the status is sent, so that a refusal is still a problem answer.
            Page<T> page = pages.apply(first);
            HttpServletResponse response = exchange.response();
            response.setContentType("text/csv;charset=UTF-8");
            response.setHeader("Content-Disposition", "attachment");
            response.setHeader("Cache-Control", "no-store");
            try {
                Writer out = new BufferedWriter(
                        new OutputStreamWriter(response.getOutputStream(), StandardCharsets.UTF_8), 1 << 16);
                if (!verbatim) {
                    out.write(BYTE_ORDER_MARK);
                }
                print(new CSVPrinter(out, CSVFormat.RFC4180), Json.properties(type), page, pages, verbatim);
            } catch (IOException e) {
                // The client has gone, and there is nobody to tell.
            }
            exchange.end();
        });
    }

    private static <T> void print(
            CSVPrinter csv, List<String> columns, Page<T> first, Function<PageRequest, Page<T>> pages, boolean verbatim)
            throws IOException {
        csv.printRecord(columns);
        Page<T> page = first;
        while (true) {
            for (T item : page.items()) {
                JsonNode fields = Json.tree(item);
                for (String column : columns) {
                    csv.print(cell(fields.path(column), verbatim));
                }
                csv.println();
            }
            csv.flush();
            if (page.next() == null) {
                return;
            }
            try {
                page = pages.apply(new PageRequest(PageRequest.MAX_LIMIT, page.next()));
            } catch (RuntimeException e) {
                // The status has gone out. An unclosed quote fails a parser, and a person reads the words.
                csv.getOut().append("\"EXPORT FAILED: this file is incomplete");
                csv.flush();
                throw e;
            }
        }
    }

    private static @Nullable String cell(JsonNode value, boolean verbatim) {
        if (value.isNull() || value.isMissingNode()) {
            return null;
        }
        if (value.isTextual()) {
            return verbatim ? value.textValue() : SpreadsheetText.protect(value.textValue());
        }
        return Json.write(value);
    }
}
