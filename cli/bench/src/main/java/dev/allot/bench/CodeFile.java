package dev.allot.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** A file of distinct codes, one a line, in no order that an index could profit from. */
final class CodeFile {
    /** Odd, so that multiplying by it maps distinct numbers to distinct numbers. */
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private CodeFile() {}

    static Path write(Path folder, long first, int count) {
        Path file = folder.resolve("codes.txt");
        HexFormat hex = HexFormat.of().withUpperCase();
        try (Writer out = Files.newBufferedWriter(file)) {
            for (long number = first; number < first + count; number++) {
                out.append('C').append(hex.toHexDigits(number * SCATTER)).append('\n');
            }
        } catch (IOException e) {
            throw new BenchFailure("Writing " + file, e);
        }
        return file;
    }

    /** Creates a pool that holds codes 0 to {@code count - 1}, and returns its path. */
    static String fillPool(Testbed testbed, String name, int count) {
        String pool = "/v1/code-pools/" + name;
        testbed.admin().send("PUT", pool, "{}");
        testbed.admin().upload(pool + "/imports", write(testbed.scratch(), 0, count));
        return pool;
    }
}
