package dev.allot.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;

/** Drives Allot with wrk, on one thread: it shares the machine with what it measures. */
final class Wrk {
    /** What load.lua prints. {@code failed} counts socket errors and every answer but a success or 503 busy. */
    record Result(
            long sent,
            long succeeded,
            long busy,
            long failed,
            String firstFailure,
            double seconds,
            double p50Millis,
            double p99Millis,
            double cpuSeconds) {}

    private final Tool tool;
    private final URI server;
    private final String apiKey;
    private int runs;

    Wrk(Tool tool, URI server, String apiKey) {
        this.tool = tool;
        this.server = server;
        this.apiKey = apiKey;
    }

    Result run(Template template, int keys, Load load) {
        runs++;
        String printed = tool.run(
                Duration.ofSeconds(load.seconds()),
                Map.of(),
                "--threads=1",
                "--connections=" + load.connections(),
                "--duration=" + load.seconds(),
                "--timeout=10",
                "--script=" + tool.file("load.lua", Tool.resource("load.lua")),
                server,
                "--",
                tool.file("request.http", template.http(server.getAuthority(), apiKey)),
                keys,
                runs,
                template.success(),
                load.arrivalsPerSecond());
        try {
            return Api.JSON.readValue(printed.substring(printed.lastIndexOf("\n{") + 1), Result.class);
        } catch (JsonProcessingException e) {
            throw new BenchFailure("wrk printed no result: " + printed);
        }
    }
}
