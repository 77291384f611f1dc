package dev.allot.embedded;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The operator's options for Payara's JVM. */
public final class JavaOptions {
    private static final String VARIABLE = "ALLOT_JAVA_OPTS";
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']|\"[^\"]*\"|'[^']*')++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    private JavaOptions() {}

    /** Splits the variable at spaces outside quotes. */
    public static List<String> in(Map<String, String> environment) {
        String text = environment.getOrDefault(VARIABLE, "");
        if (!WORD.matcher(text).replaceAll("").isBlank()) {
            throw new StartFailure(VARIABLE + " has a quote that is not closed.");
        }
        return WORD.matcher(text)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }
}
