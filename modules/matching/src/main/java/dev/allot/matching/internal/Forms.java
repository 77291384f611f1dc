package dev.allot.matching.internal;

import dev.allot.kernel.Json;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How many of a queue's indexed tickets have each form. See {@link Terms}. */
final class Forms {
    /** Each one lengthens every query. An application has a handful. */
    static final int MAX_FORMS = 32;

    static final String NONE = "{}";

    private final Map<String, Long> counts = new TreeMap<>();

    Forms(String json) {
        if (!json.equals(NONE)) {
            Json.read(json)
                    .properties()
                    .forEach(form -> counts.put(form.getKey(), form.getValue().asLong()));
        }
    }

    Set<String> inUse() {
        return counts.keySet();
    }

    /** Counts a ticket, and returns the form to index it under. */
    String add(Entrant ticket) {
        String own = Terms.formOf(ticket);
        String form = counts.size() < MAX_FORMS || counts.containsKey(own) ? own : Terms.OPEN_FORM;
        counts.merge(form, 1L, Long::sum);
        return form;
    }

    void remove(String form) {
        counts.computeIfPresent(form, (key, count) -> count > 1 ? count - 1 : null);
    }

    String json() {
        return counts.isEmpty() ? NONE : Json.write(counts);
    }
}
