package dev.allot.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Db;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import dev.allot.it.harness.Tripwire;
import dev.allot.it.harness.Tripwire.Moment;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BatchIT extends OnPayara {
    @ParameterizedTest
    @EnumSource
    void oneFailingCommandLeavesTheRestOfItsBatchCommitted(Moment moment) {
        List<String> wallets = Stream.generate(() -> unique("batched")).limit(5).toList();
        wallets.forEach(wallet -> app.put("/v1/wallets/" + wallet).expect(201));
        List<Map<String, Object>> steps = wallets.stream()
                .map(wallet -> Map.<String, Object>of("op", "wallet.credit", "wallet", wallet, "amount", 1))
                .toList();
        Db.execute("DROP SEQUENCE IF EXISTS public.first_batch; CREATE SEQUENCE public.first_batch");
        String noteTheBatchAndFail = """
                IF trip = 1 THEN
                    PERFORM setval('public.first_batch', cardinality(NEW.subjects));
                END IF;
                RAISE check_violation""";

        try (Tripwire wire = new Tripwire(wallets.get(2), moment, noteTheBatchAndFail)) {
            Reply bulk = app.post("/v1/bundles", Map.of("atomic", false, "steps", steps))
                    .expect(200);

            assertThat(bulk.number("results/2/status")).isEqualTo(500);
            assertThat(wire.trips()).as("in the batch, in its half, and alone").isEqualTo(3);
        }
        assertThat(Db.number("SELECT last_value FROM public.first_batch")).isEqualTo(5);
        assertThat(wallets)
                .map(wallet -> app.get("/v1/wallets/" + wallet).number("balance"))
                .containsExactly(1L, 1L, 0L, 1L, 1L);
        assertInvariants();
    }
}
