package dev.allot.it.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Client;
import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Reply;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AtomicBundleIT extends WithShop {
    @Test
    void payingSeatingAndClaimingHappenTogether() {
        String ana = wallet(10);
        String gig = list("{'capacity': 1}");
        String drinks = pool(2);

        Reply done = bundle(debitStep(ana, 5), joinStep(gig, ana), claimStep(drinks, ana))
                .expect(200);
        assertThat(done.number("results/0/balance")).isEqualTo(5);
        assertThat(done.text("results/1/status")).isEqualTo("confirmed");
        assertThat(done.text("results/2/code")).hasSize(12);

        String bo = wallet(10);
        assertRefusedAt(bundle(debitStep(bo, 5), claimStep(drinks, bo), joinStep(gig, bo)), 409, "waitlist-full", 2);
        assertThat(List.of(balance(bo), claimed(drinks))).containsExactly(10L, 1L);
    }

    @Test
    void anOrderIsNotChargedWhenThePoolIsEmpty() {
        String ana = wallet(10);
        String gig = list("{'capacity': 1}");
        String drinks = pool(0);
        String[] order = {withReference(debitStep(ana, 5), "order-1"), joinStep(gig, ana), claimStep(drinks, ana)};

        assertRefusedAt(bundle(order), 409, "pool-empty", 2);
        assertThat(List.of(balance(ana), taken(gig))).containsExactly(10L, 0L);
        assertThat(column(events(path(ana)), "type")).containsExactly("allot.wallet.credited");

        addCodes(drinks, 1);
        bundle(order).expect(200);
        assertThat(balance(ana)).isEqualTo(5);
    }

    @Test
    void aCrowdPaysOnlyForTheCodesThatThereAre() {
        String shop = wallet(1000);
        String drinks = pool(10);
        List<Reply> replies = Crowd.of(64, client -> bundle(debitStep(shop, 5), claimStep(drinks, "m" + client)));

        assertThat(Crowd.statuses(replies)).isEqualTo(Map.of(200, 10L, 409, 54L));
        assertThat(balance(shop)).isEqualTo(950);
    }

    @Test
    void anOrderCompletedManyTimesGetsOneCode() {
        String ana = wallet(100);
        String drinks = pool(5);
        String pay = withReference(debitStep(ana, 5), "order-1");
        List<Reply> replies = Crowd.of(
                32,
                client -> bundle(pay, withReference(claimStep(drinks, ana), "order-1"))
                        .expect(200));

        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        assertRefusedAt(bundle(pay, claimStep(drinks, ana)), 409, "already-done", 0);
        assertRefusedAt(bundle(claimStep(drinks, ana), pay), 409, "already-done", 1);
        assertThat(List.of(balance(ana), claimed(drinks))).containsExactly(95L, 1L);
    }

    @Test
    void aSeatOrAnItemThatIsHeldAlreadyIsNotPaidForAgain() {
        String ana = wallet(20);
        String gig = list("{'capacity': 5}");
        Reply first = bundle(joinStep(gig, ana), unlockStep(ana, "film")).expect(200);

        assertThat(bundle(joinStep(gig, ana), unlockStep(ana, "film"))
                        .expect(200)
                        .body())
                .isEqualTo(first.body());
        assertRefusedAt(bundle(debitStep(ana, 5), joinStep(gig, ana)), 409, "already-done", 1);
        assertRefusedAt(bundle(debitStep(ana, 5), unlockStep(ana, "film")), 409, "already-done", 1);
        assertThat(balance(ana)).isEqualTo(19);
    }

    @Test
    void everyOperationCanBeAStepAndSeesTheStepsBeforeIt() {
        String ana = wallet(0);
        String bo = wallet(0);
        String gig = list("{'capacity': 1}");
        String drinks = pool(1);
        String chat = unique("chat");
        admin.put("/v1/match-queues/" + chat).expect(201);
        String enter = "{'op': 'matching.enter', 'queue': '%s', 'member': '%s'}";

        Reply first = bundle(
                        json("{'op': 'wallet.credit', 'wallet': '%s', 'amount': 3}", ana),
                        transferStep(ana, bo, 3),
                        unlockStep(bo, "film"),
                        joinStep(gig, ana),
                        leaveStep(gig, ana),
                        joinStep(gig, bo),
                        claimStep(drinks, ana),
                        json(enter, chat, ana),
                        json(enter, chat, bo))
                .expect(200);
        assertThat(first.text("results/4")).isNull();
        assertThat(first.text("results/5/status")).isEqualTo("confirmed");

        bundle(
                        json(
                                "{'op': 'codes.redeem', 'pool': '%s', 'member': '%s', 'code': '%s'}",
                                drinks, ana, first.text("results/6/code")),
                        json(
                                "{'op': 'matching.end', 'queue': '%s', 'match': '%s'}",
                                chat, first.text("results/8/match/id")))
                .expect(200);
        assertThat(balance(bo)).isEqualTo(2);
        assertThat(reader.get("/v1/code-pools/" + drinks).number("redeemed")).isEqualTo(1);
        assertThat(reader.get("/v1/match-queues/" + chat + "/tickets/" + ana).text("status"))
                .isEqualTo("ended");
        assertInvariants();
    }

    @Test
    void oneKeyWithTwoBodiesCommitsOnlyOne() {
        String ana = wallet(100);
        Client keyed = app.idempotent(unique("key"));
        List<Reply> replies = Crowd.of(
                64,
                client -> client % 2 == 0
                        ? keyed.post("/v1/bundles", atomic(debitStep(ana, 1)))
                        : keyed.post("/v1/bundles", atomic(debitStep(ana, 10))));

        assertThat(Crowd.statuses(replies)).isEqualTo(Map.of(200, 32L, 422, 32L));
        assertThat(balance(ana)).isEqualTo(replies.get(0).status() == 200 ? 99 : 90);
    }

    @Test
    void aBadStepIsNamedAndNothingRuns() {
        String ana = wallet(200);
        String pay = debitStep(ana, 1);
        assertRefusedAt(bundle(pay, debitStep(ana, 0)), 400, "invalid-request", 1);
        assertRefusedAt(bundle(pay, json("{'op': 'wallet.mint'}")), 400, "invalid-request", 1);
        assertRefusedAt(bundle(pay, json("{'op': 'wallet.debit', 'amount': 1}")), 400, "invalid-request", 1);
        assertRefusedAt(bundle(pay, withReference(unlockStep(ana, "film"), "r")), 400, "invalid-request", 1);
        assertRefusedAt(bundle(pay, "7"), 400, "invalid-request", 1);
        assertRefusedAt(bundle(pay, debitStep("nobody", 1)), 404, "not-found", 1);
        assertRefused(bundle(), 400, "invalid-request");
        assertRefused(bundle(Collections.nCopies(101, pay).toArray(String[]::new)), 413, "too-large");
        assertRefused(reader.post("/v1/bundles", atomic(pay)), 403, "forbidden");

        assertThat(bundle(Collections.nCopies(100, pay).toArray(String[]::new))
                        .expect(200)
                        .number("results/99/balance"))
                .isEqualTo(100);
    }
}
