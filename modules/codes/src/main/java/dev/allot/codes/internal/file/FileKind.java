package dev.allot.codes.internal.file;

import dev.allot.kernel.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells a workbook from text by its first bytes, and names the formats that Allot does not read. */
enum FileKind {
    TEXT,
    XLSX;

    private static final Map<Pattern, String> FOREIGN = Map.of(
            Pattern.compile("\\xd0\\xcf\\x11\\xe0"), "an old .xls workbook, or one with a password",
            Pattern.compile("%PDF-"), "a PDF document",
            Pattern.compile("\\x1f\\x8b|7z\\xbc\\xaf|Rar!\\x1a"), "a compressed archive",
            Pattern.compile("\\x89PNG|\\xff\\xd8\\xff"), "a picture",
            Pattern.compile("\\{\\\\rtf"), "an RTF document",
            Pattern.compile("(\\xef\\xbb\\xbf)?\\s*(\\[\\s*[\\[{\"\\]]|\\[\\d*\\s*[,\\r\\n]|\\{\\s*[\"}])"), "JSON",
            Pattern.compile("(?i)(\\xef\\xbb\\xbf)?\\s*<(\\?xml|!doctype|html|table)"), "XML or HTML",
            Pattern.compile("(?i)--\\S+\\r\\ncontent-"), "a multipart form, where the file itself must be the body");

    static FileKind of(byte[] head) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        FOREIGN.forEach((signature, name) -> {
            if (signature.matcher(start).lookingAt()) {
                throw foreign(name);
            }
        });
        return start.startsWith("PK\3\4") || start.startsWith("PK\5\6") ? XLSX : TEXT;
    }

    static ProblemException foreign(String name) {
        return Limits.unreadable("is " + name + ". Send text, CSV or xlsx.");
    }
}
