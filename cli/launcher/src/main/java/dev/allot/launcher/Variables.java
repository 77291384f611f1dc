package dev.allot.launcher;

import java.util.Map;
import java.util.Optional;

/** The launcher's view of the environment. A blank variable counts as unset. */
record Variables(Map<String, String> all) {
    Optional<String> get(String name) {
        return Optional.ofNullable(all.get(name)).filter(value -> !value.isBlank());
    }

    @Override
    public String toString() {
        return "Variables" + all.keySet();
    }
}
