package dev.allot.kernel.internal;

import jakarta.ejb.ApplicationException;

/** Carries any failure out of an EJB as an application exception, which the container does not log. */
@ApplicationException(rollback = true)
public final class RolledBack extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final RuntimeException reason;

    RolledBack(RuntimeException reason) {
        super(reason.toString(), reason, false, false);
        this.reason = reason;
    }

    RuntimeException reason() {
        return reason;
    }
}
