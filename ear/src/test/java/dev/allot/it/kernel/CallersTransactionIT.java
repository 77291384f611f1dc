package dev.allot.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Db;
import dev.allot.it.harness.OnPayara;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** See {@link dev.allot.it.probe.Checkout}. */
class CallersTransactionIT extends OnPayara {
    private final String wallet = unique("shopper");
    private final String path = "/v1/wallets/" + wallet;

    @BeforeEach
    void openShop() {
        Db.execute("CREATE TABLE IF NOT EXISTS public.shop_order (wallet text)");
        app.put(path).expect(201);
    }

    @Test
    void aCommandCommitsWithTheCallersOwnWork() {
        assertThat(checkout(true)).isEqualTo("5");

        assertThat(orders()).isEqualTo(1);
        assertThat(app.get(path).number("balance")).isEqualTo(5);
        assertThat(events(path)).hasSize(1);
    }

    @Test
    void theCallersRollbackUndoesTheCommandAndItsEvent() {
        assertThat(checkout(false)).isEqualTo("5");

        assertThat(orders()).isZero();
        assertThat(app.get(path).number("balance")).isZero();
        assertThat(app.items(path + "/entries")).isEmpty();
        assertThat(events(path)).isEmpty();
    }

    private String checkout(boolean keep) {
        return anonymous
                .post("/probe/checkout?wallet=" + wallet + "&keep=" + keep)
                .expect(200)
                .body();
    }

    private long orders() {
        return Db.number("SELECT count(*) FROM public.shop_order WHERE wallet = ?", wallet);
    }
}
