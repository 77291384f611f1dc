package dev.allot.matching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GroupsTest extends OnRig {
    private static final String ROLE = "{'attributes': {'role': '%s'}, 'wants': {'role': ['%s', '%s']}}";

    @Test
    void aGroupFormsOnlyWhenItIsFull() {
        Lobby lobby = new Lobby("{'size': 16}");
        lobby.fill("p", 15, i -> "{}");
        assertThat(lobby.waiting()).isEqualTo(15);

        assertThat(lobby.enter("last").match().members())
                .hasSize(16)
                .startsWith("p0")
                .endsWith("last");
    }

    @Test
    void everyMemberMustFitEveryOther() {
        Lobby lobby = new Lobby("{'size': 3}");
        lobby.enter("ana", "{'avoid': ['ben']}");
        lobby.enter("ben");
        assertThat(lobby.enter("cy").match()).isNull();

        assertThat(lobby.enter("dee").match().members()).containsExactly("ana", "cy", "dee");
    }

    @Test
    void unmatchableOldestTicketsBlockNobody() {
        Lobby lobby = new Lobby("{'size': 3}");
        lobby.fill("picky", 200, i -> "{'wants': {'host': [true]}}");
        lobby.enter("ana");
        lobby.enter("ben");

        Ticket host = lobby.enter("host", "{'attributes': {'host': true}}");

        assertThat(host.match().members()).containsExactly("ana", "ben", "host");
    }

    @Test
    void aRareRoleIsFoundInTheMiddleOfACrowd() {
        Lobby lobby = new Lobby("{'size': 3}");
        String striker = ROLE.formatted("striker", "healer", "tank");
        lobby.fill("early", 200, i -> striker);
        lobby.enter("healer", ROLE.formatted("healer", "striker", "tank"));
        lobby.fill("late", 100, i -> striker);

        Ticket tank = lobby.enter("tank", ROLE.formatted("tank", "striker", "healer"));

        assertThat(tank.match().members()).containsExactly("early0", "healer", "tank");
    }
}
