package dev.allot.kernel.internal.batch;

import dev.allot.kernel.Answer;
import dev.allot.kernel.AuditNote;
import dev.allot.kernel.Columns;
import dev.allot.kernel.Request;
import dev.allot.kernel.Writes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What a batch adds to the audit log. */
final class AuditRecords {
    private static final String INSERT = """
            INSERT INTO allot_kernel.audit (time, actor, method, path, body, reason)
            SELECT ?, * FROM unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[])""";

    private record Audited(String actor, AuditNote note) {}

    private final List<Audited> audited = new ArrayList<>();

    void add(Request request, Answer answer) {
        if (request.audit() != null && answer.succeeded()) {
            audited.add(new Audited(request.actor(), request.audit()));
        }
    }

    void write(Writes writes, Instant now) {
        if (audited.isEmpty()) {
            return;
        }
        Columns<Audited> columns = Columns.of(audited)
                .text(Audited::actor)
                .text(entry -> entry.note().method())
                .text(entry -> entry.note().path())
                .text(entry -> entry.note().body())
                .text(entry -> entry.note().reason());
        writes.addRows(INSERT, columns, now);
    }
}
