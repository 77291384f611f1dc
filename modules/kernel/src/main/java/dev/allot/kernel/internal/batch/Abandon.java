package dev.allot.kernel.internal.batch;

/** Leaves a command's rules from wherever they are. It gets no further than {@link BatchRun}. */
final class Abandon extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient Attempt attempt;

    Abandon(Attempt attempt) {
        super(attempt.toString(), null, false, false);
        this.attempt = attempt;
    }
}
