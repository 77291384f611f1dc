package dev.allot.bench;

/** A measurement that cannot be made or trusted. Its message is for the person at the terminal. */
final class BenchFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    BenchFailure(String message) {
        super(message);
    }

    BenchFailure(String doing, Exception cause) {
        super(doing + ": " + cause.getMessage(), cause);
    }
}
