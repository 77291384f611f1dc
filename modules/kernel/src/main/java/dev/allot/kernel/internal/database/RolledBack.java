package dev.allot.kernel.internal.database;

import jakarta.ejb.ApplicationException;
import java.util.function.Supplier;

/** Carries any failure out of an EJB as an application exception, which the container does not log. */
@ApplicationException(rollback = true)
public final class RolledBack extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final RuntimeException reason;

    private RolledBack(RuntimeException reason) {
        super(reason.toString(), reason, false, false);
        this.reason = reason;
    }

    public static <T> T around(Supplier<T> work) {
        try {
            return work.get();
        } catch (RolledBack nested) {
            throw nested;
        } catch (RuntimeException e) {
            throw new RolledBack(e);
        }
    }

    public static void around(Runnable work) {
        around(() -> {
            work.run();
            return true;
        });
    }

    public RuntimeException reason() {
        return reason;
    }
}
