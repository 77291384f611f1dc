package dev.allot.web.console;

import dev.allot.kernel.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.webjars.WebJarVersionLocator;

/** The console's own files, and its libraries' under {@code lib/NAME/}. Nothing else on the class path is reachable. */
final class Assets {
    private static final int MAX_PATH_LENGTH = 200;
    private static final Pattern FILE = Pattern.compile("(?:[\\w-]+/)*(?:[\\w-]+\\.)+(html|js|css|svg)");
    private static final Pattern LIBRARY_FILE = Pattern.compile("lib/(lit-html|uplot|swagger-ui)/(.+\\.(?:js|css))");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html;charset=UTF-8",
            "js", "text/javascript;charset=UTF-8",
            "css", "text/css;charset=UTF-8",
            "svg", "image/svg+xml");

    private final WebJarVersionLocator libraries = new WebJarVersionLocator();

    /** Holds only files that exist, which bounds it. */
    private final Map<String, Asset> read = new ConcurrentHashMap<>();

    record Asset(String type, byte[] content, String etag) {}

    Optional<Asset> find(String path) {
        Matcher file = FILE.matcher(path);
        if (path.length() > MAX_PATH_LENGTH || !file.matches()) {
            return Optional.empty();
        }
        String type = Objects.requireNonNull(TYPES.get(file.group(1)));
        return Optional.ofNullable(read.computeIfAbsent(path, absent -> load(absent, type)));
    }

    private @Nullable Asset load(String path, String type) {
        Matcher library = LIBRARY_FILE.matcher(path);
        String resource =
                library.matches() ? libraries.fullPath(library.group(1), library.group(2)) : "console/" + path;
        try (InputStream stream = Assets.class.getResourceAsStream("/" + resource)) {
            if (stream == null) {
                return null;
            }
            byte[] content = stream.readAllBytes();
            return new Asset(
                    type,
                    content,
                    '"' + HexFormat.of().formatHex(Sha256.digest().digest(content)) + '"');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
