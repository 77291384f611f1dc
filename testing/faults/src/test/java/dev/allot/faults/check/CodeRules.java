package dev.allot.faults.check;

import static dev.allot.faults.check.Findings.fact;

import dev.allot.faults.load.Operation;
import dev.allot.faults.load.Step.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Each code went to the one member who was told so, was redeemed at most once, and "empty" was true. */
final class CodeRules {
    private CodeRules() {}

    static void check(Evidence evidence, Findings findings) {
        findings.requireDistinct(
                "code handed out twice",
                evidence.done(Kind.CLAIM)
                        .map(claim -> fact(claim.step().target(), claim.result().id())));
        findings.requireDistinct(
                "code redeemed twice", evidence.done(Kind.REDEEM).map(Operation::step));
        List<State.Code> codes = evidence.state().codes();
        findings.compare(
                "claim",
                evidence.done(Kind.CLAIM)
                        .map(claim -> fact(
                                claim.step().target(),
                                claim.result().id(),
                                claim.step().other())),
                codes.stream().map(code -> fact(code.pool(), code.code(), code.member())));
        findings.compare(
                "redemption",
                evidence.done(Kind.REDEEM)
                        .map(redemption -> fact(
                                redemption.step().target(), redemption.step().code())),
                codes.stream()
                        .filter(code -> code.status().equals("redeemed"))
                        .map(code -> fact(code.pool(), code.code())));
        Set<String> pools = evidence.state().available().keySet();
        findings.compare(
                "code event",
                evidence.done(Kind.CLAIM, Kind.REDEEM)
                        .map(operation -> fact(
                                operation.step().kind() == Kind.CLAIM ? "codes.claimed" : "codes.redeemed",
                                operation.step().target(),
                                operation.step().other())),
                Stream.concat(evidence.events("codes.claimed", pools), evidence.events("codes.redeemed", pools))
                        .map(event -> fact(event.type(), event.target(), event.subject())));
        evidence.operations().stream()
                .filter(operation -> operation.step().kind() == Kind.CLAIM
                        && "pool-empty".equals(operation.result().refusal()))
                .map(operation -> operation.step().target())
                .filter(pool -> evidence.state().available().get(pool) > 0)
                .forEach(pool -> findings.add("called empty with codes left", pool));
    }
}
