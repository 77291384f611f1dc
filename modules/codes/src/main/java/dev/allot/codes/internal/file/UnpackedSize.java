package dev.allot.codes.internal.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Checks what a workbook unpacks to, before a parser is given any of it. */
final class UnpackedSize {
    /** A cell holds at most 32,767 characters, and a row 16,384 cells. */
    private static final int MAX_TEXT_BYTES = Limits.MIB;

    private static final int MAX_PARTS = 10_000;

    private long all;
    private long shared;

    private UnpackedSize() {}

    static void check(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw FileKind.foreign(zip.getEntry("content.xml") == null ? "a zip archive" : "an OpenDocument file");
            }
            if (zip.size() > MAX_PARTS) {
                throw Limits.exceeded("A workbook has at most " + MAX_PARTS + " parts.");
            }
            // The stated sizes give a quick refusal, but may be false.
            UnpackedSize stated = new UnpackedSize();
            zip.stream().forEach(part -> stated.add(part, Math.max(0, part.getSize())));
            UnpackedSize real = new UnpackedSize();
            for (ZipEntry part : zip.stream().toList()) {
                try (InputStream content = zip.getInputStream(part)) {
                    real.measure(part, content);
                }
            }
        }
    }

    private void measure(ZipEntry part, InputStream content) throws IOException {
        boolean xml = part.getName().endsWith(".xml");
        byte[] buffer = new byte[1 << 16];
        int sinceTag = 0;
        for (int read = content.read(buffer); read >= 0; read = content.read(buffer)) {
            add(part, read);
            int lastTag = read - 1;
            while (lastTag >= 0 && buffer[lastTag] != '<') {
                lastTag--;
            }
            sinceTag = lastTag < 0 ? sinceTag + read : read - lastTag;
            if (xml && sinceTag > MAX_TEXT_BYTES) {
                throw Limits.exceeded("A workbook's cell has at most " + MAX_TEXT_BYTES / Limits.MIB + " MiB.");
            }
        }
    }

    private void add(ZipEntry part, long bytes) {
        String name = part.getName().toLowerCase(Locale.ROOT);
        all += Math.min(bytes, Limits.UNPACKED_BYTES + 1);
        if (all > Limits.UNPACKED_BYTES) {
            throw Limits.exceeded(
                    "A workbook unpacks to at most " + Limits.UNPACKED_BYTES / Limits.MIB + " MiB. Send it as CSV.");
        }
        shared += name.endsWith("sharedstrings.xml") || name.endsWith("styles.xml") ? bytes : 0;
        if (shared > Limits.UNPACKED_SHARED_BYTES) {
            throw Limits.exceeded("A workbook's shared texts and styles unpack to at most "
                    + Limits.UNPACKED_SHARED_BYTES / Limits.MIB + " MiB. Send it as CSV.");
        }
    }
}
