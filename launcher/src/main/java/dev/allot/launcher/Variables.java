package dev.allot.launcher;

import dev.allot.client.Failure;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The launcher's view of the environment. A blank variable counts as unset. */
record Variables(Map<String, String> all) {
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']|\"[^\"]*\"|'[^']*')++");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

    Optional<String> get(String name) {
        return Optional.ofNullable(all.get(name)).filter(value -> !value.isBlank());
    }

    /** Splits at spaces outside quotes. */
    List<String> words(String name) {
        String text = get(name).orElse("");
        if (!WORD.matcher(text).replaceAll("").isBlank()) {
            throw new Failure(name + " has a quote that is not closed.");
        }
        return WORD.matcher(text)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    @Override
    public String toString() {
        return "Variables" + all.keySet();
    }
}
