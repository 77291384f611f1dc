package dev.allot.launcher;

import dev.allot.client.DataFolder;
import dev.allot.embedded.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** The secrets of one run: those the operator gave, and those kept in the data folder. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int RANDOM_BYTES = 24;

    /** Hiding a shorter one, such as "allot", would garble the log and so give it away. */
    private static final int SHORTEST_HIDDEN = 9;

    private final List<String> known = new CopyOnWriteArrayList<>();

    /** The secret in the file, which is generated if there is none. */
    String keptIn(Path file) throws IOException {
        Optional<String> kept = DataFolder.read(file);
        if (kept.isPresent()) {
            return given(kept.get());
        }
        byte[] bytes = new byte[RANDOM_BYTES];
        RANDOM.nextBytes(bytes);
        String secret = HexFormat.of().formatHex(bytes);
        Disk.writePrivate(file, secret + "\n");
        return given(secret);
    }

    String given(String secret) {
        if (secret.length() >= SHORTEST_HIDDEN) {
            known.add(secret);
        }
        return secret;
    }

    /** The last defence, against a library that prints its settings. */
    String hideIn(String text) {
        String hidden = text;
        for (String secret : known) {
            hidden = hidden.replace(secret, "[hidden]");
        }
        return hidden;
    }
}
