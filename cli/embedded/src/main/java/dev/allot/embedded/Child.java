package dev.allot.embedded;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A server process whose output goes to a log, and which is told to stop if this JVM dies. */
final class Child {
    /** Its input is a pipe from this JVM, so the read returns only when the JVM is gone, even by kill -9. */
    private static final String LIFELINE = "read -r _; kill -s TERM \"$0\"";

    private static final Duration LAST_WORDS = Duration.ofSeconds(2);

    private final Process process;
    private final Thread reader;
    private final CompletableFuture<Integer> exit;

    Child(ProcessBuilder command, PidFile pidFile, Consumer<String> log) throws IOException {
        process = detach(command).redirectErrorStream(true).start();
        pidFile.write(process.pid());
        Process lifeline = detach(new ProcessBuilder("/bin/sh", "-c", LIFELINE, Long.toString(process.pid())))
                .start();
        exit = process.onExit().thenApply(ended -> {
            lifeline.destroyForcibly();
            return ended.exitValue();
        });
        reader = new Thread(() -> copyOutput(log), "output-of-" + process.pid());
        reader.setDaemon(true);
        reader.start();
    }

    long pid() {
        return process.pid();
    }

    /** True once the process has ended and its last output has been passed on. */
    boolean hasEnded() {
        if (process.isAlive()) {
            return false;
        }
        Wait.until(LAST_WORDS, () -> !reader.isAlive());
        return true;
    }

    CompletableFuture<Integer> onExit() {
        return exit.copy();
    }

    /** Stops it with the signal, or by force once the patience is used up. */
    void stop(String signal, Duration patience) {
        if (process.isAlive()) {
            Programs.signal(pid(), signal);
            Programs.signal(pid(), "CONT");
        }
        if (!Wait.until(patience, this::hasEnded)) {
            kill();
        }
    }

    void kill() {
        killTree(process.toHandle());
        process.onExit().join();
    }

    static void killTree(ProcessHandle root) {
        List<ProcessHandle> descendants = root.descendants().toList();
        root.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private static ProcessBuilder detach(ProcessBuilder command) {
        List<String> words = new ArrayList<>(Programs.detached());
        words.addAll(command.command());
        return command.command(words);
    }

    private void copyOutput(Consumer<String> log) {
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            output.lines().forEach(log);
        } catch (IOException | UncheckedIOException e) {
            log.accept("The rest of the output is lost: " + e.getMessage());
        }
    }
}
