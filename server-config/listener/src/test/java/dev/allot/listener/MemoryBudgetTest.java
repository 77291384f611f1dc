package dev.allot.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class MemoryBudgetTest {
    private final AtomicLong nanos = new AtomicLong();
    private final MemoryBudget budget = new MemoryBudget(100, Duration.ofSeconds(10), nanos::get);

    private static final class Client implements MemoryBudget.Holder {
        long bytes;
        boolean dropped;

        @Override
        public long bytes() {
            return bytes;
        }

        @Override
        public void drop() {
            dropped = true;
        }
    }

    @Test
    void theOldestGivesWay() {
        List<Client> clients = List.of(holding(40), holding(40), holding(40));

        assertThat(clients).extracting(client -> client.dropped).containsExactly(true, false, false);
    }

    @Test
    void whatHasBeenReadMeanwhileDoesNotCount() {
        Client reading = holding(90);
        reading.bytes = 10;

        holding(90);

        assertThat(reading.dropped).isFalse();
    }

    @Test
    void oneAloneMayExceedTheCapacity() {
        assertThat(holding(500).dropped).isFalse();
    }

    @Test
    void onlyOneThatMakesNoProgressRunsOutOfTime() {
        Client stuck = holding(10);
        Client slow = holding(10);
        Client done = holding(10);
        slow.bytes = 9;
        done.bytes = 0;
        nanos.set(Duration.ofSeconds(10).toNanos());
        budget.sweep();
        assertThat(stuck.dropped).isFalse();

        nanos.incrementAndGet();
        budget.sweep();

        assertThat(List.of(stuck, slow, done))
                .extracting(client -> client.dropped)
                .containsExactly(true, false, false);
    }

    private Client holding(long bytes) {
        Client client = new Client();
        client.bytes = bytes;
        budget.note(client);
        return client;
    }
}
