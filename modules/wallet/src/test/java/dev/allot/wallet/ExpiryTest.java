package dev.allot.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExpiryTest extends OnLedger {
    private static final Duration DAY = Duration.ofDays(1);

    @Test
    void whatExpiresSoonestIsSpentFirst() {
        String ana = wallet(10);
        batch(expiring(ana, 5, DAY), expiring(ana, 5, HOUR));
        pay(ana, 7);
        RIG.advance(HOUR);
        assertThat(settled(ana).balance()).isEqualTo(13);
        RIG.advance(DAY);
        assertThat(run(debit(ana, 11))).isEqualTo("insufficient-funds");
        assertThat(lines(ana)).endsWith("debit -7", "expiry -3");
        assertThat(eventTypes(ana)).endsWith("expired");
    }

    @Test
    void aCreditMustExpireInTheFutureUnlessItIsARepeat() {
        String ana = wallet(0);
        Credit promotion = new Credit(ana, 5, "promo", RIG.now().plus(HOUR).plusNanos(123), null);
        assertThat(batch(expiring(ana, 5, Duration.ZERO), promotion)).containsExactly("invalid-request", "201");
        RIG.advance(DAY);
        assertThat(run(promotion)).isEqualTo("200");
        assertThat(balance(ana)).isZero();
    }

    @Test
    void aTransferKeepsTheExpiry() {
        String ana = wallet(10);
        String bo = wallet(0);
        batch(expiring(ana, 3, HOUR), transfer(ana, bo, 5));
        assertThat(WALLETS.get(bo).nextExpiry()).isEqualTo(RIG.now().plus(HOUR));
        RIG.advance(HOUR);
        assertThat(settled(bo).balance()).isEqualTo(2);
        assertThat(settled(ana).balance()).isEqualTo(8);
    }

    @Test
    void aPartialRefundReturnsWhatWasSpentLast() {
        String ana = wallet(2);
        RIG.run(expiring(ana, 3, HOUR));
        RIG.run(refund(pay(ana, 5), 3L));
        RIG.advance(HOUR);
        assertThat(settled(ana).balance()).isEqualTo(2);
    }

    @Test
    void refundedFundsThatHaveExpiredLeaveAtOnce() {
        String ana = wallet(2);
        RIG.run(expiring(ana, 3, HOUR));
        Refund all = new Refund(pay(ana, 5), null, "r", null);
        RIG.advance(HOUR);

        Receipt receipt = RIG.run(all).orThrow();
        assertThat(receipt).extracting("amount", "balance").containsExactly(5L, 2L);
        assertThat(RIG.run(all)).isEqualTo(Outcome.repeated(receipt));
        assertThat(lines(ana)).endsWith("refund 5", "expiry -3");
    }

    @Test
    void heldFundsExpireOnlyOnceReleased() {
        String ana = wallet(0);
        RIG.run(expiring(ana, 10, HOUR));
        String hold = hold(ana, 8, DAY);
        RIG.advance(HOUR);

        assertThat(settled(ana)).isEqualTo(new Wallet(ana, "token", 8, 8, 0, null));
        assertThat(run(new CaptureHold(hold, 5L))).isEqualTo("200");
        assertThat(lines(ana)).containsExactly("credit 10", "expiry -2", "capture -5", "expiry -3");
    }

    @Test
    void paymentsAndExpiryReachPastOnePageOfLots() {
        String ana = wallet(0);
        Instant now = RIG.now();
        RIG.runBatch(IntStream.rangeClosed(1, 200)
                .mapToObj(minute -> new Credit(ana, 2, null, now.plusSeconds(60L * minute), null))
                .toList());

        batch(expiring(ana, 10, Duration.ofMinutes(50)), expiring(ana, 10, Duration.ofMinutes(190)), debit(ana, 151));
        assertThat(WALLETS.get(ana).nextExpiry()).isEqualTo(now.plus(Duration.ofMinutes(71)));
        RIG.advance(Duration.ofMinutes(180));
        assertThat(settled(ana).balance()).isEqualTo(50);
    }

    @Test
    void theSweepExpiresHoldsAndFundsOnceWithNoRequest() {
        RIG.advance(DAY.negated());
        String ana = wallet(1);
        String bo = wallet(1);
        batch(expiring(ana, 4, HOUR), expiring(bo, 4, DAY.plus(DAY)));
        hold(ana, 5, HOUR.plus(HOUR));
        RIG.resetClock();

        RIG.sweep();
        RIG.sweep();
        assertThat(WALLETS.get(ana)).isEqualTo(new Wallet(ana, "token", 1, 0, 1, null));
        assertThat(eventTypes(ana)).endsWith("held", "hold-expired", "expired");
        assertThat(balance(bo)).isEqualTo(5);
    }
}
