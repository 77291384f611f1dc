package dev.allot.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The archive, unpacked outside the checkout in a folder with a space in its name. */
final class Release {
    private final Path workplace;
    private final Path script;
    private final List<Run> runs = new ArrayList<>();

    Release(Path workplace) throws IOException {
        this.workplace = workplace;
        Path archive = Path.of(System.getProperty("archive"));
        Path folder = Files.createDirectory(workplace.resolve("un packed"));
        Process tar = new ProcessBuilder("tar", "-xzf", archive.toString())
                .directory(folder.toFile())
                .start();
        assertThat(tar.onExit().join().exitValue()).isZero();
        script = folder.resolve(archive.getFileName().toString().replace(".tar.gz", ""))
                .resolve("allot");
    }

    Run allot(Map<String, String> variables, String... arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(script.toString()));
        words.addAll(List.of(arguments));
        File output = workplace.resolve("output-" + runs.size()).toFile();
        ProcessBuilder command = new ProcessBuilder(words)
                .directory(workplace.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output);
        command.environment().keySet().removeIf(name -> name.startsWith("ALLOT_"));
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // These servers end before the optimising compiler pays for itself.
        command.environment().put("ALLOT_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        command.environment().putAll(variables);
        Run run = new Run(command.start(), output.toPath());
        runs.add(run);
        return run;
    }

    Run allot(String... arguments) throws IOException {
        return allot(Map.of(), arguments);
    }

    String allOutput() {
        return runs.stream().map(Run::output).collect(Collectors.joining());
    }

    void stopAll() {
        runs.forEach(Run::stop);
    }
}
