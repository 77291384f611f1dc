package dev.allot.launcher;

import dev.allot.embedded.Disk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** The one log of all three servers. The newest lines are always in the file of the given name. */
final class LogFile {
    static final long MAX_BYTES = 20L << 20;
    private static final int OLD_FILES = 4;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    /** Artemis would make a record for every message. A logger keeps its level only while something refers to it. */
    private static final Logger BROKER_AUDIT = Logger.getLogger("org.apache.activemq.audit");

    private final Path file;
    private final long maxBytes;
    private final Secrets secrets;
    private boolean failing;

    LogFile(Path file, long maxBytes, Secrets secrets) throws IOException {
        this.file = file;
        this.maxBytes = maxBytes;
        this.secrets = secrets;
        Disk.privateFolder(file.resolveSibling("").toAbsolutePath());
    }

    Consumer<String> of(String source) {
        return line -> write(source, line);
    }

    /** Sends this JVM's own logging here, which is mostly the broker's. */
    void captureJavaLogging() {
        LogManager.getLogManager().reset();
        BROKER_AUDIT.setLevel(Level.OFF);
        SimpleFormatter formatter = new SimpleFormatter();
        Logger.getLogger("").addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                String cause = entry.getThrown() == null ? "" : ": " + entry.getThrown();
                write("broker", entry.getLevel() + " " + formatter.formatMessage(entry) + cause);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }

    /** Never throws: a full disk must not block a server on its output. */
    private synchronized void write(String source, String line) {
        if (line.isBlank()) {
            return;
        }
        try {
            if (Files.exists(file) && Files.size(file) >= maxBytes) {
                rotate();
            }
            if (!Files.exists(file)) {
                Disk.privateFile(file);
            }
            String text = TIME.format(Instant.now()) + " " + source + " " + secrets.hideIn(line) + "\n";
            Files.write(file, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.APPEND);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                System.err.println("allot: The log cannot be written: " + FileTrouble.describe(e));
            }
            failing = true;
        }
    }

    private void rotate() throws IOException {
        for (int age = OLD_FILES; age > 0; age--) {
            if (Files.exists(aged(age - 1))) {
                Files.move(aged(age - 1), aged(age), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private Path aged(int age) {
        return age == 0 ? file : file.resolveSibling(file.getFileName() + "." + age);
    }
}
