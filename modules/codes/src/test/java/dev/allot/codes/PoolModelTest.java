package dev.allot.codes;

import static dev.allot.codes.TestPool.POOLS;
import static dev.allot.codes.TestPool.RIG;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Command;
import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.PageRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random commands on two pools, in batches of random size, must give what the model gives one at a time. */
class PoolModelTest {
    private record Twin(TestPool pool, PoolModel model, List<String> batches) {}

    @Property(tries = 30, seed = "20", shrinking = ShrinkingMode.OFF)
    void batchingChangesNothing(@ForAll Random random) {
        List<Twin> twins = List.of(twin(random), twin(random));
        for (int round = 0; round < 10; round++) {
            restock(twins.get(round < 2 ? round : random.nextInt(2)), random);
            List<Command<?>> commands = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int left = 1 + random.nextInt(random.nextBoolean() ? 3 : 25); left > 0; left--) {
                Twin twin = twins.get(round == 0 ? 0 : random.nextInt(2));
                Command<?> command = command(twin, random);
                commands.add(command);
                expected.add(twin.model().apply(command));
            }
            assertThat(RIG.runBatch(commands).stream().map(PoolModelTest::describe))
                    .as("%s", commands)
                    .isEqualTo(expected);
        }
        twins.forEach(twin -> compare(twin, 1 + random.nextInt(12)));
        assertThat(RIG.violations()).isEmpty();
    }

    private static Twin twin(Random random) {
        Long perMember = random.nextBoolean() ? null : Long.valueOf(1 + random.nextInt(3));
        boolean caseSensitive = random.nextBoolean();
        return new Twin(
                TestPool.create(perMember, caseSensitive), new PoolModel(perMember, caseSensitive), new ArrayList<>());
    }

    private static void restock(Twin twin, Random random) {
        List<String> codes = Stream.generate(() -> code(random))
                .limit(1 + random.nextInt(12))
                .toList();
        JsonNode report = twin.pool().add(String.join("\n", codes));
        twin.batches().add(report.get("id").asText());
        assertThat(report.get("imported").asInt())
                .isEqualTo(twin.model().add(report.get("id").asText(), codes));
    }

    private static Command<?> command(Twin twin, Random random) {
        TestPool pool = twin.pool();
        String member = "m" + random.nextInt(8);
        int kind = random.nextInt(100);
        if (kind < 45) {
            return new Claim(pool.name(), member, random.nextInt(3) == 0 ? "r" + random.nextInt(6) : null);
        }
        if (kind < 82) {
            return new Redeem(pool.name(), code(random), member);
        }
        if (kind < 90) {
            return new VoidBatch(
                    pool.name(),
                    twin.batches().get(random.nextInt(twin.batches().size())));
        }
        return kind < 95 ? pool.lowStock((long) random.nextInt(6)) : pool.expiry(kind == 95 ? Instant.EPOCH : null);
    }

    private static String code(Random random) {
        return (random.nextBoolean() ? "c" : "C") + random.nextInt(20);
    }

    private static String describe(Outcome<?> outcome) {
        if (!(outcome instanceof Outcome.Done<?> done)) {
            return outcome.refusal().code();
        }
        JsonNode code = done.value() == null ? null : Json.tree(done.value()).get("code");
        return outcome.status() + (code == null ? "" : " " + code.asText());
    }

    private static void compare(Twin twin, int pageSize) {
        TestPool pool = twin.pool();
        PoolModel model = twin.model();
        List<Code> all = pool.codes(null, null, pageSize);
        assertThat(all.stream().map(code -> code.code() + " " + code.status() + " " + code.member()))
                .isEqualTo(model.listing());
        for (CodeStatus status : CodeStatus.values()) {
            assertThat(pool.codes(status, null, pageSize))
                    .isEqualTo(
                            all.stream().filter(code -> code.status() == status).toList());
        }
        assertThat(pool.codes(null, "m0", pageSize))
                .isEqualTo(
                        all.stream().filter(code -> "m0".equals(code.member())).toList());
        assertThat(pool.counts())
                .containsExactly(model.count("available"), model.count("claimed"), model.count("redeemed"));
        assertThat(POOLS.batches(pool.name(), PageRequest.first(100)).items())
                .hasSameSizeAs(twin.batches())
                .allMatch(batch -> batch.available() == model.availableIn(batch.id()));
        assertThat(Collections.frequency(pool.eventTypes(), "low-stock")).isEqualTo(model.lowStockEvents);
    }
}
