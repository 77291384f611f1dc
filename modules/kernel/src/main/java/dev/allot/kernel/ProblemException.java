package dev.allot.kernel;

import jakarta.ejb.ApplicationException;

/** Carries a problem out of validation or a read. Inside a batch a refusal is an {@link Outcome} instead. */
@ApplicationException(rollback = true)
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public ProblemException(Problem problem) {
        super(problem.code() + ": " + problem.detail(), null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
