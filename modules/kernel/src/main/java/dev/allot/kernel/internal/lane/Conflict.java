package dev.allot.kernel.internal.lane;

/** PostgreSQL rolled a transaction back in favour of another; running it again is safe. */
public final class Conflict extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Conflict(RuntimeException cause) {
        super(cause.getMessage(), cause, false, false);
    }
}
