package dev.allot.embedded;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/**
 * Remembers the server that runs in a folder, so that the next start can stop one that outlived its launcher.
 *
 * <p>Process ids are reused and folders get copied. A process therefore counts as ours only if it has the recorded id
 * and its command line carries this folder's {@link #mark}.
 */
final class PidFile {
    private final Path file;

    PidFile(Path folder) throws IOException {
        file = folder.toRealPath().resolve("pid");
    }

    /** A {@code name=value} setting that the server must be given on its command line. */
    String mark() {
        return "allot.folder=" + UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8));
    }

    void write(long pid) throws IOException {
        Files.writeString(file, pid + "\n");
    }

    /** Stops the recorded process with the signal, or by force once the patience is used up. */
    void stopLeftover(String signal, Duration patience) throws IOException {
        String recorded = Files.exists(file) ? Files.readString(file).strip() : "";
        if (!recorded.matches("\\d{1,10}")) {
            return;
        }
        ProcessHandle process = ProcessHandle.of(Long.parseLong(recorded)).orElse(null);
        if (process != null && isOurs(process)) {
            Programs.signal(process.pid(), signal);
            Programs.signal(process.pid(), "CONT");
            // A dead orphan that nobody reaps still counts as alive, but has no command line.
            if (!Wait.until(patience, () -> !isOurs(process))) {
                Child.killTree(process);
                Wait.until(patience, () -> !isOurs(process));
            }
        }
        Files.delete(file);
    }

    private boolean isOurs(ProcessHandle process) {
        return process.info().commandLine().orElse("").contains(mark());
    }
}
