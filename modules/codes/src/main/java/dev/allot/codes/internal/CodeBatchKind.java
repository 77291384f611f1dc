package dev.allot.codes.internal;

import java.util.Locale;

/** Where a batch's codes came from. */
public enum CodeBatchKind {
    IMPORT,
    GENERATION;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
