package dev.allot.web.member;

import dev.allot.access.Caller;
import dev.allot.access.Role;
import dev.allot.codes.Code;
import dev.allot.codes.CodePools;
import dev.allot.matching.Matching;
import dev.allot.matching.Ticket;
import dev.allot.waitlist.Entry;
import dev.allot.waitlist.Waitlists;
import dev.allot.web.codes.CodeRoutes;
import dev.allot.web.routing.RouteTable;
import dev.allot.web.routing.Routes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code GET /v1/members/{member}}. A member sees only their own, and only where self-service is on. */
@ApplicationScoped
public class MemberRoutes implements Routes {
    private static final int MOST_OF_A_KIND = 1000;

    @Inject
    Waitlists waitlists;

    @Inject
    Matching matching;

    @Inject
    CodePools pools;

    /** @param truncated whether the member has more of some kind than is shown */
    record Holdings(String member, List<Entry> entries, List<Ticket> tickets, List<Code> claims, boolean truncated) {}

    @Override
    public void declare(RouteTable table) {
        table.get("/v1/members/{member}", Role.READ)
                .orMember(call -> call.isSelf("member"))
                .read(call -> holdings(call.name("member"), call.caller()));
    }

    private Holdings holdings(String member, Caller caller) {
        List<Entry> entries = waitlists.ofMember(member, MOST_OF_A_KIND + 1);
        List<Ticket> tickets = matching.ofMember(member, MOST_OF_A_KIND + 1);
        List<Code> claims = pools.ofMember(member, MOST_OF_A_KIND + 1);
        boolean truncated = Stream.of(entries, tickets, claims).anyMatch(kind -> kind.size() > MOST_OF_A_KIND);
        List<Code> shown =
                claims.stream().map(code -> CodeRoutes.shownTo(caller, code)).toList();
        return new Holdings(
                member,
                visible(entries, caller, Entry::list, waitlists::isSelfService),
                visible(tickets, caller, Ticket::queue, matching::isSelfService),
                visible(shown, caller, Code::pool, pools::isSelfService),
                truncated);
    }

    private static <T> List<T> visible(
            List<T> items, Caller caller, Function<T, String> place, Function<String, Boolean> isSelfService) {
        Map<String, Boolean> asked = new HashMap<>();
        return items.stream()
                .limit(MOST_OF_A_KIND)
                .filter(item -> !caller.isMember() || asked.computeIfAbsent(place.apply(item), isSelfService))
                .toList();
    }
}
