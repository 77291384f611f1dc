package dev.allot.matching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Profiles of 60 KB, of which a batch or a page takes far fewer than its count allows. */
class LargeProfilesTest extends OnRig {
    private static final int MEMBERS = 130;
    private static final String AVOID = IntStream.range(0, 300)
            .mapToObj(i -> "'" + i + "x".repeat(195) + "'")
            .collect(Collectors.joining(",", "'avoid': [", "]"));

    @Test
    void waitersAreListedRenewedAndExpiredInParts() {
        Lobby lobby = new Lobby("{'ticketTtl': 'PT1M'}");
        lobby.fill("m", MEMBERS, i -> "{'wants': {'nobody': 'has'}, " + AVOID + "}");

        assertThat(pageSizes(lobby, TicketStatus.WAITING)).containsExactly(17, 17, 17, 17, 17, 17, 17, 11);
        assertThat(pageSizes(lobby, null)).containsExactly(17, 17, 17, 17, 17, 17, 17, 11);

        List<Renew> renewals = IntStream.range(0, MEMBERS)
                .mapToObj(i -> new Renew(lobby.name, "m" + i))
                .toList();
        assertThat(Lobby.RIG.attemptsAt(renewals)).containsExactly(MEMBERS, MEMBERS / 2, MEMBERS / 2);
        assertThat(Lobby.RIG.runBatch(renewals.subList(0, MEMBERS / 2))).allMatch(outcome -> outcome.status() == 200);

        assertThat(lobby.after("PT1M").waiting()).isEqualTo(MEMBERS - 69);
        assertThat(lobby.after("PT0S").waiting()).isZero();
    }

    @Test
    void matchesExpireInParts() {
        Lobby lobby = new Lobby("{'matchTtl': 'PT1M'}");
        lobby.fill("m", 80, i -> "{" + AVOID + "}");

        lobby.after("PT1M");
        assertThat(lobby.events())
                .filteredOn(event -> event.startsWith("expired"))
                .hasSize(68);
        lobby.after("PT0S");
        assertThat(lobby.events())
                .filteredOn(event -> event.startsWith("expired"))
                .hasSize(80);
    }

    private static List<Integer> pageSizes(Lobby lobby, TicketStatus status) {
        List<Integer> sizes = new ArrayList<>();
        String after = null;
        do {
            Page<Ticket> page = Lobby.MATCHING.tickets(lobby.name, status, new PageRequest(1000, after));
            sizes.add(page.items().size());
            after = page.next();
        } while (after != null);
        return sizes;
    }
}
