package dev.allot.faults.check;

import static dev.allot.faults.check.Findings.fact;

import dev.allot.faults.load.Step.Kind;
import dev.allot.faults.load.World;
import java.util.List;

/** Everyone who entered a queue is in one match or waits alone, and the matches are those that were announced. */
final class PartnerRules {
    private PartnerRules() {}

    static void check(Evidence evidence, Findings findings) {
        List<State.Ticket> tickets = evidence.state().tickets();
        findings.compare(
                "ticket",
                evidence.done(Kind.ENTER)
                        .map(operation ->
                                fact(operation.step().target(), operation.step().other())),
                tickets.stream().map(ticket -> fact(ticket.queue(), ticket.member())));

        // Anyone fits anyone, so each match is made by an arrival, whose answer names it.
        List<State.Ticket> announced = evidence.done(Kind.ENTER)
                .flatMap(operation -> operation.result().members().stream()
                        .map(member -> new State.Ticket(
                                operation.step().target(),
                                member,
                                operation.result().id())))
                .distinct()
                .toList();
        findings.requireDistinct(
                "member in two matches", announced.stream().map(ticket -> fact(ticket.queue(), ticket.member())));
        findings.compare("match", announced.stream(), tickets.stream().filter(ticket -> ticket.match() != null));
        findings.compare(
                "match event",
                announced.stream(),
                evidence.events("matching.matched", World.QUEUES)
                        .map(event -> new State.Ticket(event.target(), event.subject(), event.reference())));
        findings.requireDistinct(
                "two wait who fit each other",
                tickets.stream().filter(ticket -> ticket.match() == null).map(State.Ticket::queue));
    }
}
