package dev.allot.client;

import java.util.concurrent.Callable;

/** A picocli command that {@code allot} finds through {@link java.util.ServiceLoader}. It returns the exit status. */
public interface Subcommand extends Callable<Integer> {}
