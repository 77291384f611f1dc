package dev.allot.bench;

import dev.allot.client.Failure;
import dev.allot.client.Subcommand;
import dev.allot.embedded.StartFailure;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code allot bench}. */
@Command(
        name = "bench",
        sortOptions = false,
        description = {
            "Measures a throw-away Allot beside hand-written SQL.",
            "Needs wrk and pgbench. Exits with 1 if a total or an invariant is wrong, or a section cannot be measured."
                    + " A missed target is only reported."
        })
public final class BenchCommand implements Subcommand {
    @Spec
    CommandSpec spec;

    @Mixin
    final Options options = new Options();

    @Override
    public Integer call() {
        try {
            options.validate();
            String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
            Path wrk = Tool.find("wrk", "Install it with 'apt install wrk' or 'brew install wrk'.", path);
            Optional<Path> pgbench = options.needsPgbench()
                    ? Optional.of(Tool.find(
                            "pgbench",
                            "Install it with 'apt install postgresql' or 'brew install libpq', or give --no-baseline.",
                            path))
                    : Optional.empty();
            return measure(wrk, pgbench) ? 0 : 1;
        } catch (BenchFailure | StartFailure e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        } catch (IOException | SQLException e) {
            throw new Failure("The benchmark could not run: " + e, e);
        }
    }

    private boolean measure(Path wrk, Optional<Path> pgbench) throws IOException, SQLException {
        Progress progress = new Progress(spec.commandLine().getErr());
        progress.say(
                "starting PostgreSQL, the broker and Payara; their log is " + options.output.resolve("servers.log"));
        try (Servers servers = new Servers(options)) {
            Runtime.getRuntime().addShutdownHook(new Thread(servers::close));
            Duration ready = servers.start();
            try (Storage storage = new Storage(servers.postgres, servers.secret)) {
                Testbed testbed = new Testbed(servers, storage);
                Meter meter = new Meter(testbed, testbed.wrk(new Tool(wrk, servers.folder)), options, progress);
                Report report = new Report();
                report.note(Setting.describe(
                        spec.root().commandLine().getParseResult().originalArgs(), options, storage));
                Pgbench baseline = pgbench.map(file -> new Pgbench(new Tool(file, servers.folder), storage))
                        .orElse(null);
                boolean trusted =
                        new Benchmark(new Session(options, testbed, meter, report, progress), baseline).run(ready);
                PrintWriter out = spec.commandLine().getOut();
                out.println(report.markdown());
                out.flush();
                progress.say("the results are in " + options.output);
                return trusted;
            }
        }
    }
}
