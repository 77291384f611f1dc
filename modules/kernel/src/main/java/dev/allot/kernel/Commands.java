package dev.allot.kernel;

/** Runs a command inside the caller's own transaction. The caller owns the retry, and runs only one. */
public interface Commands {

    /** Like a request with no idempotency key. */
    <R> Outcome<R> run(Command<R> command);

    /** Like a request: honours and stores its idempotency key, and writes its audit record. */
    Answer answer(Request request);
}
