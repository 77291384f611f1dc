package dev.allot.waitlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.kernel.Bundle;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class OffersTest extends OnDatabase {
    @Test
    void anOfferHoldsTheSeatUntilItIsAccepted() {
        RIG.freeze();
        String list = list(seats(1).withOfferTtl(TTL), "ana", "ben");
        assertThat(refusal(new Accept(list, "ben"))).isEqualTo("no-offer");
        leave(list, "ana");
        assertThat(LISTS.entry(list, "ben").offerExpiresAt())
                .isEqualTo(RIG.now().plus(TTL));
        assertThat(join(new Join(list, "cy")).status()).isEqualTo(Status.WAITING);
        RIG.advance(TTL.minusMillis(1));

        assertThat(RIG.run(new Accept(list, "ben")).orThrow().status()).isEqualTo(Status.CONFIRMED);
        RIG.advance(TTL);
        assertThat(RIG.run(new Accept(list, "ben")).status()).isEqualTo(200);

        assertThat(events(list)).endsWith("promoted ben", "waitlisted cy", "accepted ben");
    }

    @Test
    void decliningPassesTheOfferOn() {
        String list = list(seats(1).withOfferTtl(TTL), "ana", "ben", "cy");
        leave(list, "ana");

        leave(list, "ben");

        assertThat(members(list, Status.OFFERED)).containsExactly("cy");
    }

    @Test
    void sweepsExpireEachOfferOnce() {
        String list = list(seats(1).withOfferTtl(Duration.ofMillis(1)), "ana", "ben", "cy");
        leave(list, "ana");

        await().pollInterval(Duration.ofMillis(5)).until(() -> {
            CompletableFuture<Void> anotherNode = CompletableFuture.runAsync(RIG::sweep);
            RIG.sweep();
            anotherNode.join();
            return LISTS.get(list).taken() == 0;
        });

        assertThat(events(list))
                .endsWith("left ana", "promoted ben", "offer-expired ben", "promoted cy", "offer-expired cy");
    }

    @Test
    void aRefusedBundleLosesNoExpiry() {
        String list = list(seats(1).withOfferTtl(TTL), "ana", "ben", "cy");
        leave(list, "ana");
        RIG.advance(TTL);

        RIG.runBatch(
                List.of(new Bundle(List.of(new Join(list, "dee"), new Accept(list, "ben"))), new Join(list, "eve")));

        assertThat(events(list)).endsWith("promoted ben", "offer-expired ben", "promoted cy", "waitlisted eve");
    }
}
