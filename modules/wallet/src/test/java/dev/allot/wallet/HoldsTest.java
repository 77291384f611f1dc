package dev.allot.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Outcome;
import dev.allot.kernel.PageRequest;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HoldsTest extends OnLedger {
    @Test
    void heldFundsCannotBeSpent() {
        String ana = wallet(10);
        hold(ana, 8, HOUR);
        assertThat(WALLETS.get(ana)).isEqualTo(new Wallet(ana, "token", 10, 8, 2, null));
        assertThat(batch(
                        debit(ana, 3),
                        new Unlock(ana, "x", 3),
                        transfer(ana, wallet(0), 3),
                        new PlaceHold(ana, 3, HOUR, null, null)))
                .containsOnly("insufficient-funds");
    }

    @Test
    void aPartialCaptureReleasesTheRestAndIsRefundable() {
        String ana = wallet(10);
        String hold = hold(ana, 8, HOUR);
        assertThat(run(new CaptureHold(hold, 9L))).isEqualTo("insufficient-funds");
        Hold captured = RIG.run(new CaptureHold(hold, 5L)).orThrow();

        assertThat(WALLETS.hold(hold)).isEqualTo(captured);
        assertThat(WALLETS.get(ana)).isEqualTo(new Wallet(ana, "token", 5, 0, 5, null));
        assertThat(WALLETS.transaction(captured.transaction()).hold()).isEqualTo(hold);
        assertThat(batch(
                        new CaptureHold(hold, 1L),
                        new ReleaseHold(hold),
                        refund(captured.transaction(), 6L),
                        refund(captured.transaction(), 5L)))
                .containsExactly("hold-closed", "hold-closed", "refund-exceeds-original", "201");
        assertThat(eventTypes(ana)).containsExactly("credited", "held", "captured", "refunded");
    }

    @Test
    void aReleaseMayBeRepeatedButNotCaptured() {
        String ana = wallet(10);
        String hold = hold(ana, 8, HOUR);
        assertThat(batch(
                        new ReleaseHold(hold),
                        new ReleaseHold(hold),
                        new CaptureHold(hold, null),
                        new ReleaseHold("hold_1_zzz"),
                        debit(ana, 10)))
                .containsExactly("204", "204", "hold-closed", "not-found", "201");
        assertThat(eventTypes(ana)).containsExactly("credited", "held", "released", "debited");
    }

    @Test
    void capturesThatRaceSpendOnce() {
        String ana = wallet(10);
        String hold = hold(ana, 4, HOUR);
        assertThat(race(8, worker -> new CaptureHold(hold, null))).isEqualTo(Map.of("200", 1L, "hold-closed", 7L));
        assertThat(balance(ana)).isEqualTo(6);
    }

    @Test
    void aReferenceNamesOneHoldForGood() {
        String ana = wallet(10);
        PlaceHold ride = new PlaceHold(ana, 4, HOUR, "ride-1", null);
        PlaceHold.Placed first = RIG.run(ride).orThrow();
        RIG.run(new CaptureHold(first.id(), null));
        RIG.advance(HOUR);

        assertThat(RIG.run(ride)).isEqualTo(Outcome.repeated(first));
        assertThat(batch(
                        new PlaceHold(ana, 5, HOUR, "ride-1", null),
                        new PlaceHold(ana, 4, HOUR.plus(HOUR), "ride-1", null)))
                .containsOnly("reference-reused");
    }

    @Test
    void aHoldIsOverAtItsDeadlineWithoutWaitingForTheSweep() {
        String ana = wallet(10);
        String brief = hold(ana, 6, HOUR);
        String longer = hold(ana, 4, HOUR.plus(HOUR));
        RIG.advance(HOUR);

        assertThat(batch(new CaptureHold(brief, null), debit(ana, 6))).containsExactly("hold-closed", "201");
        assertThat(WALLETS.holds(ana, Hold.Status.OPEN, PageRequest.first(9)).items())
                .extracting(Hold::id)
                .containsExactly(longer);
        assertThat(WALLETS.holds(ana, Hold.Status.EXPIRED, PageRequest.first(9)).items())
                .extracting(Hold::id)
                .containsExactly(brief);
        assertThat(WALLETS.holds(ana, null, PageRequest.first(9)).items()).hasSize(2);
    }

    @Test
    void moreHoldsThanOneBatchExpiresAreFinishedByTheNext() {
        String ana = wallet(1003);
        RIG.runBatch(Collections.nCopies(1002, new PlaceHold(ana, 1, HOUR, null, null)));
        String last = hold(ana, 1, HOUR);
        RIG.advance(HOUR);

        assertThat(run(new CaptureHold(last, null))).isEqualTo("hold-closed");
        assertThat(WALLETS.get(ana).held()).isEqualTo(2);
        assertThat(settled(ana).held()).isZero();
    }
}
