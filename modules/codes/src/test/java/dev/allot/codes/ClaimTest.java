package dev.allot.codes;

import static dev.allot.codes.TestPool.POOLS;
import static dev.allot.codes.TestPool.RIG;
import static dev.allot.codes.TestPool.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.kernel.Bundle;
import dev.allot.kernel.Change;
import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.PageRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ClaimTest {
    @AfterEach
    void invariantsHold() {
        RIG.resetClock();
        assertThat(RIG.violations()).isEmpty();
    }

    @Test
    void handsCodesOutInImportOrderUntilEmpty() {
        TestPool pool = TestPool.with("Z9", "A1").fill("M5");
        assertThat(List.of(pool.next(), pool.next(), pool.next())).containsExactly("Z9", "A1", "M5");
        assertThat(refusal(pool.claim("late"))).isEqualTo("pool-empty");
        assertThat(pool.fill("B2").next()).isEqualTo("B2");
        assertThat(refusal(new TestPool("absent").claim("ana"))).isEqualTo("not-found");
    }

    @Test
    void oneCodeEachRepeatsTheSameCodeEvenWhenEmpty() {
        TestPool pool = TestPool.create(1L, true).fill("A1");
        assertThat(pool.claim("ana")).isEqualTo(Outcome.created(new Claimed("A1", "ana")));
        assertThat(pool.claim("ana")).isEqualTo(Outcome.repeated(new Claimed("A1", "ana")));
    }

    @Test
    void aHigherLimitRefusesClaimsAndDirectRedemptions() {
        TestPool pool = TestPool.create(2L, true).fill("A1", "A2", "A3", "A4");
        pool.claim("ana");
        pool.redeem("A4", "ana");
        assertThat(refusal(pool.claim("ana"))).isEqualTo("member-limit");
        assertThat(refusal(pool.redeem("A3", "ana"))).isEqualTo("member-limit");
        assertThat(pool.redeem("A1", "ana").status()).isEqualTo(201);
    }

    @Test
    void anOrderCompletedTwiceGetsOneCode() {
        TestPool pool = TestPool.with("A1", "A2");
        Claim order = new Claim(pool.name(), "ana", "order-1");
        Claimed first = new Claimed("A1", "ana");
        assertThat(RIG.runBatch(List.of(order, order)))
                .containsExactly(Outcome.created(first), Outcome.repeated(first));
        assertThat(RIG.run(order)).isEqualTo(Outcome.repeated(first));
        assertThat(refusal(pool.claim("bo", "order-1"))).isEqualTo("reference-reused");
        assertThat(pool.counts()).containsExactly(1L, 1L, 0L);
    }

    @Test
    void onlyTheClaimantRedeemsAndOnlyOnce() {
        TestPool pool = TestPool.with("A1");
        pool.claim("ana");
        assertThat(refusal(pool.redeem("A1", "bo"))).isEqualTo("not-claimant");
        assertThat(pool.redeem("A1", "ana").orThrow().status()).isEqualTo(CodeStatus.REDEEMED);
        assertThat(refusal(pool.redeem("A1", "ana"))).isEqualTo("already-redeemed");
        assertThat(refusal(pool.redeem("a1", "ana"))).isEqualTo("not-found");
    }

    @Test
    void simultaneousTransactionsTakeTurns() {
        TestPool pool =
                TestPool.with(IntStream.range(0, 64).mapToObj(i -> "C" + i).toArray(String[]::new));
        ExecutorService nodes = Executors.newFixedThreadPool(8);
        // A bean's own transaction is not run again, so here the claim's primary key cannot stand in for the lock.
        Supplier<String> claim = () -> RIG.database()
                .transaction(sql -> POOLS.run(new Claim(pool.name(), "ana", null)))
                .orThrow()
                .code();
        List<CompletableFuture<String>> claims = Stream.generate(() -> CompletableFuture.supplyAsync(claim, nodes))
                .limit(64)
                .toList();
        nodes.shutdown();
        assertThat(claims.stream().map(CompletableFuture::join)).containsExactlyInAnyOrderElementsOf(pool.texts());
    }

    @Test
    void twoCheckoutsCannotRedeemOneCode() {
        TestPool pool = TestPool.with("A1");
        ExecutorService checkouts = Executors.newFixedThreadPool(8);
        List<CompletableFuture<String>> attempts = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> refusal(pool.redeem("A1", "m" + i)), checkouts))
                .toList();
        checkouts.shutdown();
        assertThat(attempts.stream().map(CompletableFuture::join))
                .containsOnly("status 201", "already-redeemed")
                .containsOnlyOnce("status 201");
    }

    @Test
    void claimsStepOverCodesThatWereRedeemedDirectly() {
        TestPool pool =
                TestPool.with(IntStream.range(0, 50).mapToObj(i -> "C" + i).toArray(String[]::new));
        RIG.runBatch(IntStream.range(0, 49)
                .mapToObj(i -> new Redeem(pool.name(), "C" + i, "ana"))
                .toList());
        assertThat(pool.next()).isEqualTo("C49");
    }

    @Test
    void aPoolThatIgnoresCaseKeepsTheImportedSpelling() {
        TestPool pool = TestPool.create(null, false);
        assertThat(pool.add("März-1\nMÄRZ-1\nb-2").get("duplicates").asInt()).isEqualTo(1);
        assertThat(pool.redeem("mÄrz-1", "ana").orThrow().code()).isEqualTo("März-1");
        assertThat(pool.next()).isEqualTo("b-2");
    }

    @Test
    void expiryStopsClaimsAndRedemptionsButNotRepeats() {
        RIG.freeze();
        TestPool pool = TestPool.with("A1", "A2");
        RIG.run(pool.expiry(RIG.now().plusSeconds(60)));
        pool.claim("ana", "order-1").orThrow();
        RIG.advance(Duration.ofSeconds(60));
        assertThat(refusal(pool.claim("bo"))).isEqualTo("expired");
        assertThat(refusal(pool.redeem("A1", "ana"))).isEqualTo("expired");
        assertThat(pool.claim("ana", "order-1").status()).isEqualTo(200);
        RIG.run(pool.expiry(null));
        assertThat(pool.next()).isEqualTo("A2");
    }

    @Test
    void twoSettingsAreFixedWhileThePoolHasCodes() {
        TestPool pool = TestPool.create(1L, true);
        JsonNode batch = pool.add("A1");
        assertThat(refusal(RIG.run(pool.fixed(Change.to(2L), Change.keep())))).isEqualTo("setting-fixed");
        assertThat(refusal(RIG.run(pool.fixed(Change.keep(), Change.to(false)))))
                .isEqualTo("setting-fixed");
        assertThat(RIG.run(pool.fixed(Change.to(1L), Change.to(null))).status()).isEqualTo(200);
        pool.voidBatch(batch);
        assertThat(RIG.run(pool.fixed(Change.to(2L), Change.to(false)))
                        .orThrow()
                        .perMember())
                .isEqualTo(2);
    }

    @Test
    void lowStockIsToldOnceForEachCrossingAndNoEventHoldsACode() {
        TestPool pool = TestPool.with();
        RIG.run(pool.lowStock(1L));
        pool.fill("SECRET1", "SECRET2").next();
        pool.next();
        pool.fill("SECRET3", "SECRET4").redeem("SECRET4", "ana");
        assertThat(pool.eventTypes())
                .containsExactly(
                        "imported", "claimed", "low-stock", "claimed", "imported", "claimed", "redeemed", "low-stock");
        assertThat(Json.write(pool.events())).doesNotContain("SECRET");
    }

    @Test
    void aRefusedBundleKeepsNoCode() {
        TestPool drinks = TestPool.with("D1");
        TestPool empty = TestPool.with();
        Bundle both = new Bundle(List.of(new Claim(drinks.name(), "ana", null), new Claim(empty.name(), "ana", null)));
        assertThat(RIG.runBatch(List.of(both, new Claim(drinks.name(), "bo", null))))
                .extracting(TestPool::refusal)
                .containsExactly("pool-empty", "status 201");
        assertThat(drinks.codes(null, "bo", 10)).extracting(Code::code).containsExactly("D1");
    }

    @Test
    void listsAMembersCodesAcrossPoolsAndCursorsHoldNoCode() {
        String member = "member-" + UUID.randomUUID();
        TestPool first = TestPool.with("SECRET1", "SECRET2");
        TestPool second = TestPool.with("SECRET3");
        first.claim(member);
        second.claim(member);
        assertThat(POOLS.ofMember(member, 5)).extracting(Code::pool).containsExactly(second.name(), first.name());
        assertThat(POOLS.ofMember(member, 5).toString()).doesNotContain("SECRET");
        String cursor =
                POOLS.codes(first.name(), null, null, PageRequest.first(1)).next();
        assertThat(new String(Base64.getUrlDecoder().decode(cursor), StandardCharsets.UTF_8))
                .containsOnlyDigits();
    }
}
