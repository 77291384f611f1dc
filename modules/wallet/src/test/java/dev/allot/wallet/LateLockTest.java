package dev.allot.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.PageRequest;
import dev.allot.testkit.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A wallet that a batch finds that it needs only after it has read the clock. */
class LateLockTest {
    private static final Rig RIG = Rig.discover();

    /** Lets another transaction change the wallet first. */
    record Overtaken(String wallet, AtomicBoolean first) implements Command<String> {
        @Override
        public List<LockKey> locks() {
            return List.of();
        }

        @Override
        public Outcome<String> decide(Batch batch) {
            if (first.getAndSet(false)) {
                CompletableFuture.runAsync(() -> RIG.run(new Credit(wallet, 5, null, null, null)))
                        .join();
            }
            return Payments.charge(batch, wallet, 1, "token", null);
        }
    }

    @Test
    void itsEntriesDoNotGoBackInTime() {
        RIG.resetClock();
        RIG.run(new OpenWallet("overtaken", "token"));

        RIG.run(new Overtaken("overtaken", new AtomicBoolean(true))).orThrow();

        List<StatementLine> lines = RIG.bean(Wallets.class)
                .statement("overtaken", StatementLine.Order.OLDEST, PageRequest.first(10))
                .items();
        assertThat(lines).extracting(StatementLine::kind).containsExactly(Kind.CREDIT, Kind.SEAT);
        assertThat(lines).extracting(StatementLine::time).isSorted();
    }
}
