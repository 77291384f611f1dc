package dev.allot.wallet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.kernel.Outcome;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefundsTest extends OnLedger {
    @Test
    void refundsAreCappedAtTheOriginal() {
        String ana = wallet(10);
        String paid = pay(ana, 7);
        assertThat(batch(refund(paid, 8L), refund(paid, 3L), refund(paid, 5L)))
                .containsExactly("refund-exceeds-original", "201", "refund-exceeds-original");
        assertThat(WALLETS.transaction(paid))
                .extracting("refunded", "refundable")
                .containsExactly(3L, 4L);
        assertThat(RIG.run(refund(paid, null)).orThrow())
                .extracting("amount", "balance")
                .containsExactly(4L, 10L);
        assertThat(run(refund(paid, null))).isEqualTo("refund-exceeds-original");
    }

    @Test
    void onePaymentIsRefundedOnceHoweverManyAsk() {
        String ana = wallet(10);
        String paid = pay(ana, 10);
        assertThat(race(12, worker -> refund(paid, 10L))).isEqualTo(Map.of("201", 1L, "refund-exceeds-original", 11L));
        assertThat(balance(ana)).isEqualTo(10);
    }

    @Test
    void aRefusedSecondRefundLeavesTheFirst() {
        String ana = wallet(10);
        String paid = pay(ana, 10);
        assertThat(batch(refund(paid, 6L), refund(paid, 6L))).containsExactly("201", "refund-exceeds-original");
        assertThat(run(refund(paid, 6L))).isEqualTo("refund-exceeds-original");
        assertThat(lines(ana)).containsExactly("credit 10", "debit -10", "refund 6");
    }

    @Test
    void aRefundWithAReferenceIsRepeatedEvenWhenNothingIsLeft() {
        String ana = wallet(10);
        String paid = pay(ana, 4);
        String other = pay(ana, 4);
        Receipt first = RIG.run(new Refund(paid, null, "r", null)).orThrow();

        assertThat(RIG.run(new Refund(paid, null, "r", null))).isEqualTo(Outcome.repeated(first));
        assertThat(batch(
                        new Refund(paid, 4L, "r", null),
                        new Refund(paid, 3L, "r", null),
                        new Refund(other, null, "r", null)))
                .containsExactly("200", "reference-reused", "reference-reused");
    }

    @Test
    void onlyPaymentsAreRefundable() {
        String ana = wallet(10);
        String sent = RIG.run(transfer(ana, wallet(0), 1)).orThrow().id();
        String refunded = RIG.run(refund(pay(ana, 1), null)).orThrow().id();
        assertThat(batch(refund(statement(ana).get(0).transaction(), null), refund(sent, null), refund(refunded, null)))
                .containsOnly("not-refundable");
        assertThat(batch(
                        refund("nonsense", null),
                        refund("tx_zzzzzz_1", null),
                        refund(sent + "0", null),
                        refund(hold(ana, 1, HOUR), null)))
                .containsOnly("not-found");
    }

    @Test
    void onlyTheRefundThatCompletesRevokesAnUnlock() {
        String ana = wallet(5);
        Unlock film = new Unlock(ana, "film", 5);
        String paid = RIG.run(film).orThrow().transaction();

        assertThat(batch(refund(paid, 2L), film)).containsExactly("201", "200");
        assertThat(batch(refund(paid, 3L), film)).containsExactly("201", "201");
        String again = WALLETS.unlock(ana, "film").transaction();
        assertThat(again).isNotEqualTo(paid);

        RIG.run(refund(again, null));
        assertThatThrownBy(() -> WALLETS.unlock(ana, "film")).hasMessageContaining("not-found");
    }

    @Test
    void aRefundThatWouldPassTheLimitStaysPossibleForLater() {
        String ana = wallet(MAX);
        String paid = pay(ana, 5);
        assertThat(batch(credit(ana, 3), refund(paid, null), debit(ana, 3), refund(paid, null)))
                .containsExactly("201", "balance-limit", "201", "201");
    }
}
