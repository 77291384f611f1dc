package dev.allot.bench;

/** A script of {@code baseline/} and the number of rows that it spreads over. */
record Baseline(String script, int keys) {
    /** Claims without the queueing, and without the guarantee that "empty" means empty. */
    static final Baseline SKIP_LOCKED = new Baseline("code-claim-skip-locked", 1);

    boolean claims() {
        return script.startsWith("code-claim");
    }

    @Override
    public String toString() {
        return script + ":" + keys;
    }
}
