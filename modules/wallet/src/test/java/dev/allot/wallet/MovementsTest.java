package dev.allot.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Json;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MovementsTest extends OnLedger {
    @Test
    void aWalletIsCreatedOnceAndUsableInTheSameBatch() {
        assertThat(batch(
                        credit("Zoë/1", 5),
                        new OpenWallet("Zoë/1", "gem"),
                        credit("Zoë/1", 5),
                        new OpenWallet("Zoë/1", "coin"),
                        debit("Zoë/1", 2)))
                .containsExactly("not-found", "201", "201", "200", "201");
        assertThat(WALLETS.get("Zoë/1")).isEqualTo(new Wallet("Zoë/1", "gem", 3, 0, 3, null));
    }

    @Test
    void aRefusalLeavesTheRestOfItsBatchAlone() {
        String ana = wallet(5);
        assertThat(batch(debit(ana, 3), debit(ana, 3), debit(ana, 2)))
                .containsExactly("201", "insufficient-funds", "201");
        assertThat(statement(ana)).extracting(StatementLine::balance).containsExactly(5L, 2L, 0L);
        assertThat(eventTypes(ana)).containsExactly("credited", "debited", "debited");
    }

    @Test
    void aReferenceGivesTheFirstResultOrIsRefused() {
        String ana = wallet(0);
        Credit order = new Credit(ana, 10, "order-1", null, "top-up");
        Receipt first = RIG.run(order).orThrow();
        pay(ana, 4);

        assertThat(RIG.run(order)).isEqualTo(Outcome.repeated(first));
        assertThat(batch(
                        new Credit(ana, 11, "order-1", null, "top-up"),
                        new Credit(ana, 10, "order-1", RIG.now().plus(HOUR), "top-up"),
                        new Credit(ana, 10, "order-1", null, "gift")))
                .containsOnly("reference-reused");
        assertThat(balance(ana)).isEqualTo(6);
    }

    @Test
    void aReferenceBelongsToOneWalletAndOneKind() {
        String ana = wallet(10);
        String bo = wallet(10);
        assertThat(batch(
                        new Debit(ana, 1, "r", null),
                        new Debit(bo, 1, "r", null),
                        new Credit(ana, 1, "r", null, null),
                        new Transfer(ana, bo, 1, "r", null),
                        new Transfer(bo, ana, 1, "r", null)))
                .containsOnly("201");
        assertThat(batch(new Transfer(ana, bo, 1, "r", null), new Transfer(ana, wallet(0), 1, "r", null)))
                .containsExactly("200", "reference-reused");
    }

    @Test
    void aRefusedRequestDoesNotUseUpItsReference() {
        String ana = wallet(0);
        Debit order = new Debit(ana, 3, "order-1", null);
        assertThat(batch(order, credit(ana, 3), order, order))
                .containsExactly("insufficient-funds", "201", "201", "200");
    }

    @Test
    void aTransferIsOneTransactionOnBothStatements() {
        String ana = wallet(10);
        String bo = wallet(0);
        String id = RIG.run(transfer(ana, bo, 4)).orThrow().id();

        assertThat(statement(ana).get(1))
                .extracting("transaction", "amount", "counterparty")
                .containsExactly(id, -4L, bo);
        assertThat(statement(bo).get(0))
                .extracting("transaction", "amount", "counterparty")
                .containsExactly(id, 4L, ana);
        assertThat(WALLETS.transaction(id)).extracting("wallet", "to", "amount").containsExactly(ana, bo, 4L);
        assertThat(events(bo)).singleElement().satisfies(event -> {
            assertThat(event.subject()).isEqualTo(bo);
            assertThat(Json.read(event.data()).get("balance").asLong()).isEqualTo(4);
        });
    }

    @Test
    void aRefusedTransferChangesNeitherSide() {
        String ana = wallet(10);
        String full = wallet(MAX);
        RIG.run(new OpenWallet("gems", "gem"));
        assertThat(batch(
                        transfer(ana, "gems", 1),
                        transfer(ana, "nobody", 1),
                        transfer(ana, full, 11),
                        transfer(ana, full, 1)))
                .containsExactly("currency-mismatch", "not-found", "insufficient-funds", "balance-limit");
        assertThat(lines(ana)).containsExactly("credit 10");
    }

    @Test
    void aBalanceReachesTheLimitAndNoMore() {
        String ana = wallet(MAX - 1);
        assertThat(batch(credit(ana, MAX), credit(ana, 1), credit(ana, 1)))
                .containsExactly("balance-limit", "201", "balance-limit");
        assertThat(balance(ana)).isEqualTo(MAX);
    }

    @Test
    void anItemIsPaidForOnce() {
        String ana = wallet(2);
        Ownership first = RIG.run(new Unlock(ana, "b", 2)).orThrow();

        assertThat(RIG.run(new Unlock(ana, "b", 99))).isEqualTo(Outcome.repeated(first));
        assertThat(batch(new Unlock(ana, "c", 1), new Unlock(ana, "a", 0), new Unlock(ana, "a", 0)))
                .containsExactly("insufficient-funds", "201", "200");
        assertThat(WALLETS.unlocks(ana, List.of("c", "b", "a", "b"), PageRequest.first(10))
                        .items())
                .containsExactly(new Ownership("a", 0, null), first);
        assertThat(lines(ana)).containsExactly("credit 2", "unlock -2");
    }

    @Test
    void aStatementIsPagedFromEitherEnd() {
        String ana = wallet(1);
        batch(credit(ana, 2), credit(ana, 3));
        for (StatementLine.Order order : StatementLine.Order.values()) {
            Page<StatementLine> first = WALLETS.statement(ana, order, PageRequest.first(2));
            Page<StatementLine> rest = WALLETS.statement(ana, order, new PageRequest(2, first.next()));
            boolean oldest = order == StatementLine.Order.OLDEST;
            assertThat(first.items()).extracting(StatementLine::amount).containsExactly(oldest ? 1L : 3L, 2L);
            assertThat(rest.items()).extracting(StatementLine::amount).containsExactly(oldest ? 3L : 1L);
            assertThat(rest.next()).isNull();
        }
    }

    @Test
    void firstRequestsThatRaceCreateOneWallet() {
        assertThat(race(8, worker -> new OpenWallet("raced", "token"))).isEqualTo(Map.of("201", 1L, "200", 7L));
    }

    @Test
    void fiftyWorkersBillOneWalletWithoutAnError() {
        String shop = wallet(40);
        assertThat(race(50, worker -> debit(shop, 1))).isEqualTo(Map.of("201", 40L, "insufficient-funds", 10L));
        assertThat(balance(shop)).isZero();
    }
}
