package dev.allot.bench;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the hand-written SQL on fresh tables in Allot's own database. */
final class Pgbench {
    /** Transactions a second with that many clients. */
    record Result(double rate, int clients) {}

    private static final List<Integer> CLIENTS = List.of(8, 64);
    /** Several times what two cores can claim. */
    private static final int CODES_PER_SECOND = 40_000;

    /** The table has one size for all but the longest runs, since its size sways the baseline's plan. */
    private static final int LEAST_CODES = 500_000;

    private static final Pattern RATE = Pattern.compile("^tps = ([0-9.]+)", Pattern.MULTILINE);

    private final Tool tool;
    private final Storage storage;
    private final Map<Baseline, Integer> betterClients = new HashMap<>();

    Pgbench(Tool tool, Storage storage) {
        this.tool = tool;
        this.storage = storage;
    }

    /** A baseline's first run tries 8 and 64 clients; its repeats use the better number. */
    Result run(Baseline baseline, int seconds) {
        Integer known = betterClients.get(baseline);
        Result best = (known == null ? CLIENTS : List.of(known))
                .stream()
                        .map(clients -> run(baseline, seconds, clients))
                        .max(Comparator.comparingDouble(Result::rate))
                        .orElseThrow();
        betterClients.put(baseline, best.clients());
        return best;
    }

    private Result run(Baseline baseline, int seconds, int clients) {
        storage.execute(Tool.resource("baseline/schema.sql"));
        if (baseline.claims()) {
            storage.set("bench.codes", Math.max(LEAST_CODES, seconds * CODES_PER_SECOND));
            storage.execute(Tool.resource("baseline/schema-codes.sql"));
        }
        storage.execute("CHECKPOINT");
        Map<String, String> environment = new HashMap<>(storage.libpqEnvironment());
        environment.put("PGOPTIONS", "-c search_path=baseline");
        String printed = tool.run(
                Duration.ofSeconds(seconds),
                environment,
                "--no-vacuum",
                "--protocol=prepared",
                "--client=" + clients,
                "--jobs=2",
                "--time=" + seconds,
                "--define=keys=" + baseline.keys(),
                "--file=" + tool.file("baseline.sql", Tool.resource("baseline/" + baseline.script() + ".sql")));
        if (baseline.claims() && storage.number("SELECT count(*) FROM baseline.code WHERE member IS NULL") == 0) {
            throw new BenchFailure(baseline + " used up its " + CODES_PER_SECOND + " codes a second.");
        }
        // Otherwise autovacuum would work on these tables during Allot's run.
        storage.execute("DROP SCHEMA baseline CASCADE");
        return new Result(rateIn(printed), clients);
    }

    static double rateIn(String printed) {
        Matcher rate = RATE.matcher(printed);
        if (!rate.find()) {
            throw new BenchFailure("pgbench printed no rate: " + printed);
        }
        return Double.parseDouble(rate.group(1));
    }
}
