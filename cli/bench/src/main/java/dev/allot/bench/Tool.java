package dev.allot.bench;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that the benchmark needs and does not bring. */
record Tool(Path executable, Path scratch) {
    /** How long a program may outlast the time that it was asked to run for. */
    private static final Duration GRACE = Duration.ofSeconds(60);

    static Path find(String name, String advice, String searchPath) {
        return Stream.of(searchPath.split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new BenchFailure("The benchmark needs " + name + " on the PATH. " + advice));
    }

    /** Runs the program to its end and returns what it printed. */
    String run(Duration expected, Map<String, String> environment, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(executable.toString()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        // A file of its own, since two runs may overlap.
        Path output = scratch.resolve(executable.getFileName() + "-" + UUID.randomUUID() + ".out");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            try {
                if (!process.waitFor(expected.plus(GRACE).toSeconds(), TimeUnit.SECONDS)) {
                    throw new BenchFailure(executable + " did not end in time.");
                }
            } finally {
                process.destroyForcibly();
            }
            String printed = new String(Files.readAllBytes(output), StandardCharsets.UTF_8);
            if (process.exitValue() != 0) {
                throw new BenchFailure(executable + " failed: " + printed.strip());
            }
            return printed;
        } catch (IOException e) {
            throw new BenchFailure("Running " + executable, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BenchFailure("Waiting for " + executable, e);
        }
    }

    /** Writes an input file for the program. */
    Path file(String name, String content) {
        try {
            return Files.writeString(scratch.resolve(name), content);
        } catch (IOException e) {
            throw new BenchFailure("Writing " + name, e);
        }
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Tool.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
