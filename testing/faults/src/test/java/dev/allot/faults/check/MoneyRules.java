package dev.allot.faults.check;

import static dev.allot.faults.check.Findings.fact;

import dev.allot.faults.load.Operation;
import dev.allot.faults.load.Step;
import dev.allot.faults.load.Step.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Statements, balances and wallet events hold each acknowledged movement once, and nothing else. */
final class MoneyRules {
    private record Movement(String wallet, String transaction, long amount, String event) {}

    private MoneyRules() {}

    static void check(Evidence evidence, Findings findings) {
        // Unlocking what one owns is answered with the first transaction again.
        List<Operation> unlocks = evidence.done(Kind.UNLOCK).distinct().toList();
        findings.requireDistinct("item paid for twice", unlocks.stream().map(Operation::step));
        List<Movement> promised = Stream.concat(evidence.done(Kind.CREDIT, Kind.DEBIT, Kind.TRANSFER), unlocks.stream())
                .flatMap(MoneyRules::movements)
                .toList();
        State state = evidence.state();

        findings.compare(
                "statement line",
                promised.stream().map(movement -> fact(movement.wallet(), movement.transaction(), movement.amount())),
                state.statements().stream().map(line -> fact(line.wallet(), line.transaction(), line.amount())));
        findings.compare(
                "wallet event",
                promised.stream().map(movement -> fact(movement.event(), movement.wallet(), movement.transaction())),
                evidence.events("wallet.", state.balances().keySet())
                        .filter(event -> event.reference() != null)
                        .map(event -> fact(event.type(), event.subject(), event.reference())));

        Map<String, Long> sums = promised.stream()
                .collect(Collectors.groupingBy(Movement::wallet, Collectors.summingLong(Movement::amount)));
        state.balances().forEach((wallet, balance) -> {
            if (!balance.equals(sums.getOrDefault(wallet, 0L))) {
                findings.add("wrong balance", wallet + " has " + balance + ", not " + sums.get(wallet));
            }
        });
        Map<String, Long> running = new HashMap<>();
        for (State.Line line : state.statements()) {
            long balance = running.merge(line.wallet(), line.amount(), Long::sum);
            if (balance < 0 || balance != line.balance()) {
                findings.add("overdrawn or miscounted statement", line);
            }
        }
    }

    private static Stream<Movement> movements(Operation operation) {
        Step step = operation.step();
        String id = operation.result().id();
        return switch (step.kind()) {
            case CREDIT -> Stream.of(new Movement(step.target(), id, step.amount(), "wallet.credited"));
            case DEBIT -> Stream.of(new Movement(step.target(), id, -step.amount(), "wallet.debited"));
            case UNLOCK -> Stream.of(new Movement(step.target(), id, -step.amount(), "wallet.unlocked"));
            default ->
                Stream.of(
                        new Movement(step.target(), id, -step.amount(), "wallet.transferred"),
                        new Movement(step.other(), id, step.amount(), "wallet.transferred"));
        };
    }
}
