package dev.allot.kernel.internal;

/** A batch would hold too much in memory, and must start again in halves. */
final class TooHeavy extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooHeavy() {
        super("the batch would read too much at once", null, false, false);
    }
}
