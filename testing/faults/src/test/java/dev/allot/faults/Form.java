package dev.allot.faults;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * How much the suite does. {@code -Dfaults.form=long} and {@code -Dfaults.seed=N} choose.
 *
 * @param operations the least number of settled steps
 * @param outage how long the broker stays down, and the outside transaction holds its row
 */
record Form(boolean isLong, long seed, int operations, int bulkStepsPerSecond, Duration outage, Duration overload) {
    static Form chosen() {
        return of(System.getProperty("faults.form", "short"), Long.getLong("faults.seed", 1));
    }

    static Form of(String name, long seed) {
        return switch (name) {
            case "short" -> new Form(false, seed, 20_000, 200, Duration.ofSeconds(6), Duration.ofSeconds(3));
            case "long" -> new Form(true, seed, 1_000_000, 1_500, Duration.ofSeconds(60), Duration.ofSeconds(10));
            default -> throw new IllegalArgumentException("faults.form must be short or long, not " + name);
        };
    }

    /** The faults in their order. Those that need only one node fill the time in which the other starts again. */
    List<Fault> plan() {
        Random random = new Random(seed);
        List<List<Fault>> acts = new ArrayList<>();
        if (isLong) {
            acts.add(act(Fault.KILL_RELAY, 6, Fault.BROKER_DOWN));
            acts.add(act(Fault.KILL_BEFORE_COMMIT, 6, Fault.HELD_ROW));
            for (Fault restart : List.of(
                    Fault.KILL_RELAY, Fault.KILL_BEFORE_COMMIT, Fault.KILL_AFTER_COMMIT, Fault.KILL_AFTER_COMMIT)) {
                acts.add(act(restart, 6, Fault.BROKER_KILL));
            }
            Map<Fault, Integer> times = new EnumMap<>(Map.of(
                    Fault.FREEZE,
                    4,
                    Fault.FREEZE_IN_WRITES,
                    3,
                    Fault.DATABASE_CRASH,
                    5,
                    Fault.FAILOVER,
                    2,
                    Fault.OVERLOAD,
                    2));
            times.forEach((fault, count) -> acts.addAll(Collections.nCopies(count, List.of(fault))));
        } else {
            acts.add(act(Fault.KILL_RELAY, 2, Fault.BROKER_DOWN, Fault.HELD_ROW));
            Stream.of(Fault.FREEZE, Fault.FREEZE_IN_WRITES, Fault.DATABASE_CRASH, Fault.FAILOVER, Fault.OVERLOAD)
                    .forEach(fault -> acts.add(List.of(fault)));
        }
        Collections.shuffle(acts, random);
        // Last, so that nobody waits for that node to start again.
        acts.add(List.of(Fault.TERMINATE));
        List<Fault> all = acts.stream().flatMap(List::stream).toList();
        String only = System.getProperty("faults.only", "");
        return only.isEmpty()
                ? all
                : Stream.of(only.split(",")).map(Fault::named).toList();
    }

    private static List<Fault> act(Fault restart, int cutsOfEachKind, Fault... meanwhile) {
        List<Fault> faults = new ArrayList<>(List.of(restart));
        for (int cut = 0; cut < cutsOfEachKind; cut++) {
            faults.addAll(List.of(Fault.CUT_AFTER_COMMIT, Fault.CUT_BEFORE_COMMIT));
        }
        faults.addAll(List.of(meanwhile));
        return faults;
    }
}
