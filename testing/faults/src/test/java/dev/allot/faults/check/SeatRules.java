package dev.allot.faults.check;

import static dev.allot.faults.check.Findings.fact;

import dev.allot.faults.load.Operation;
import dev.allot.faults.load.Step.Kind;
import dev.allot.faults.load.World;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lists hold those who joined and did not leave. No answer tells of a promotion, so each list's events are replayed
 * on a model, which says who had to be promoted and when.
 */
final class SeatRules {
    private static final String PROMOTED = "waitlist.promoted";
    private static final String LEFT = "waitlist.left";

    private final String list;
    private final Findings findings;
    private final Set<String> seated = new HashSet<>();
    private final Set<String> line = new LinkedHashSet<>();

    private SeatRules(String list, Findings findings) {
        this.list = list;
        this.findings = findings;
    }

    static void check(Evidence evidence, Findings findings) {
        Set<Object> left = evidence.done(Kind.LEAVE).map(SeatRules::entry).collect(Collectors.toSet());
        findings.compare(
                "entry",
                evidence.done(Kind.JOIN, Kind.JOIN_OR_GO).map(SeatRules::entry).filter(entry -> !left.contains(entry)),
                evidence.state().entries().stream().map(entry -> fact(entry.list(), entry.member())));
        findings.compare(
                "waitlist event",
                evidence.done(Kind.JOIN, Kind.JOIN_OR_GO, Kind.LEAVE)
                        .map(operation -> fact(
                                eventOf(operation),
                                operation.step().target(),
                                operation.step().other())),
                evidence.events("waitlist.", World.allLists())
                        .filter(event -> !event.type().equals(PROMOTED))
                        .map(event -> fact(event.type(), event.target(), event.subject())));
        for (String list : World.allLists()) {
            SeatRules model = new SeatRules(list, findings);
            evidence.events("waitlist.", List.of(list)).forEach(model::replay);
            model.compareWith(evidence.state());
        }
    }

    private void replay(FeedEvent event) {
        String member = event.subject();
        if (event.type().equals(PROMOTED)) {
            if (line.isEmpty() || !line.iterator().next().equals(member)) {
                findings.add("promoted out of turn", event);
            }
            line.remove(member);
            seated.add(member);
        } else {
            requireNoIdleSeat(event);
            switch (event.type()) {
                case "waitlist.confirmed" -> seated.add(member);
                case "waitlist.waitlisted" -> line.add(member);
                default -> {
                    seated.remove(member);
                    line.remove(member);
                }
            }
        }
        if (seated.size() > World.SEATS) {
            findings.add("more seated than seats", event);
        }
    }

    private void compareWith(State state) {
        requireNoIdleSeat("the end of " + list);
        if (!seated.equals(Set.copyOf(members(state, "confirmed")))
                || !List.copyOf(line).equals(members(state, "waiting"))) {
            findings.add("list differs from its events", list);
        }
    }

    private void requireNoIdleSeat(Object when) {
        if (seated.size() < World.SEATS && !line.isEmpty()) {
            findings.add("seat left free while someone waits", when);
        }
    }

    private List<String> members(State state, String status) {
        return state.entries().stream()
                .filter(entry -> entry.list().equals(list) && entry.status().equals(status))
                .map(State.Entry::member)
                .toList();
    }

    private static String eventOf(Operation operation) {
        if (operation.step().kind() == Kind.LEAVE) {
            return LEFT;
        }
        return "confirmed".equals(operation.result().status()) ? "waitlist.confirmed" : "waitlist.waitlisted";
    }

    private static Object entry(Operation operation) {
        return fact(operation.step().target(), operation.step().other());
    }
}
