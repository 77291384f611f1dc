package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.wallet.Refund;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaidSeatsTest extends OnDatabase {
    private static final Settings PAID = seats(2).withPrice(new Price(3, "token"));

    @Test
    void everyExitBeforeConfirmationIsRefunded() {
        String payer = wallet(100);
        String other = list(seats(1));
        String list = list(PAID.withOfferTtl(TTL));
        for (String member : List.of("seated", "declines", "expires", "replaced", "leaves")) {
            join(new Join(list, member, 2, 0, true, null, payer));
        }
        assertThat(balance(payer)).isEqualTo(70);

        leave(list, "leaves");
        join(swap(other, "replaced", list));
        leave(list, "seated");
        leave(list, "declines");
        RIG.advance(TTL);
        leave(list, "expires");

        assertThat(balance(payer)).isEqualTo(94);
    }

    @Test
    void onlyAConfirmedSeatCanBeRefundedByHand() {
        String ana = wallet(6);
        String ben = wallet(3);
        String list = list(PAID);
        String anas = join(party(list, ana, 2)).transaction();
        String bens = join(party(list, ben, 1)).transaction();
        assertThat(refusal(new Refund(bens, null, null, null))).isEqualTo("not-refundable");

        leave(list, ana);

        assertThat(balance(ana)).isZero();
        assertThat(RIG.run(new Refund(anas, null, null, null)).status()).isEqualTo(201);
        assertThat(RIG.run(new Refund(bens, null, null, null)).status()).isEqualTo(201);
    }

    @Test
    void aRefusedJoinChargesNothingAndAFailedChargeJoinsNobody() {
        String ana = wallet(5);
        String list = list(PAID.withPaused(true));

        assertThat(refusal(party(list, ana, 2))).isEqualTo("insufficient-funds");
        assertThat(refusal(new Join(list, ana, 1, 0, false, null, null))).isEqualTo("waitlist-full");
        assertThat(refusal(new Join(list, "no-wallet"))).isEqualTo("not-found");
        assertThat(refusal(new Join(list(PAID.withPrice(new Price(1, "eur"))), ana)))
                .isEqualTo("currency-mismatch");

        assertThat(balance(ana)).isEqualTo(5);
        assertThat(events(list)).isEmpty();
    }

    @Test
    void repeatsPayOnceAndTheRefundIsWhatWasPaid() {
        String ana = wallet(10);
        String list = list(PAID.withPaused(true));

        race(Collections.nCopies(8, new Join(list, ana)));
        assertThat(balance(ana)).isEqualTo(7);

        amend(list, settings -> settings.withPrice(new Price(9, "token")));
        race(Collections.nCopies(8, new Leave(list, ana)));
        assertThat(balance(ana)).isEqualTo(10);
    }
}
