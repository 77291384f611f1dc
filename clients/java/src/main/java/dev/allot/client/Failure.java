package dev.allot.client;

/** Ends a subcommand with one message for the operator, no stack trace, and exit status 2. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }
}
