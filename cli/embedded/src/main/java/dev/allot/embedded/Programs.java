package dev.allot.embedded;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Short-lived helper programs. */
final class Programs {
    private Programs() {}

    /** Runs the command to its end, and fails with its output unless it succeeds. */
    static void run(ProcessBuilder command) throws IOException {
        Process process = command.redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(output.strip());
        }
    }

    static boolean succeeds(List<String> command) {
        try {
            run(new ProcessBuilder(command));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Sends a signal by name, such as INT. Java itself can only send TERM and KILL. */
    static boolean signal(long pid, String signal) {
        return succeeds(List.of("/bin/sh", "-c", "kill -s \"$0\" \"$1\"", signal, Long.toString(pid)));
    }

    /** A prefix that takes a command out of the terminal's process group, where Ctrl-C would reach it out of turn. */
    static List<String> detached() {
        if (isOnPath("setsid")) {
            return List.of("setsid");
        }
        return isOnPath("perl") ? List.of("perl", "-e", "setpgrp; exec { $ARGV[0] } @ARGV", "--") : List.of();
    }

    private static boolean isOnPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
