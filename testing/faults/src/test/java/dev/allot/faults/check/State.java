package dev.allot.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.faults.load.Http;
import dev.allot.faults.load.World;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What Allot holds in the end, as its API shows it.
 *
 * @param entries each list's confirmed members, then those who wait in their order
 * @param available each pool's unclaimed codes
 */
public record State(
        Map<String, Long> balances,
        List<Line> statements,
        List<Entry> entries,
        List<Ticket> tickets,
        List<Code> codes,
        Map<String, Long> available) {

    public record Line(String wallet, String transaction, long amount, long balance) {}

    public record Entry(String list, String member, String status) {}

    /** @param match null while the member waits */
    public record Ticket(String queue, String member, String match) {}

    public record Code(String pool, String code, String member, String status) {}

    public static State read(Http admin, URI node) {
        State state = new State(
                new TreeMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new TreeMap<>());
        for (JsonNode found : admin.all(node, "/v1/wallets", wallet -> wallet)) {
            String wallet = text(found, "id");
            state.balances.put(wallet, number(found, "balance"));
            state.statements.addAll(admin.all(
                    node,
                    "/v1/wallets/" + wallet + "/entries",
                    line -> new Line(
                            wallet, text(line, "transaction"), number(line, "amount"), number(line, "balance"))));
        }
        for (String list : World.allLists()) {
            for (String status : List.of("confirmed", "offered", "waiting")) {
                state.entries.addAll(admin.all(
                        node,
                        "/v1/waitlists/" + list + "/entries?status=" + status,
                        entry -> new Entry(list, text(entry, "member"), status)));
            }
        }
        for (String queue : World.QUEUES) {
            String path = "/v1/match-queues/" + queue;
            admin.all(node, path + "/matches", match -> tickets(queue, match)).forEach(state.tickets::addAll);
            state.tickets.addAll(admin.all(
                    node, path + "/tickets?status=waiting", ticket -> new Ticket(queue, text(ticket, "member"), null)));
        }
        for (String pool : List.of(World.LARGE_POOL, World.SMALL_POOL)) {
            String path = "/v1/code-pools/" + pool;
            state.available.put(pool, number(admin.get(node, path), "available"));
            for (String status : List.of("claimed", "redeemed")) {
                state.codes.addAll(admin.all(
                        node,
                        path + "/codes?status=" + status,
                        code -> new Code(pool, text(code, "code"), text(code, "member"), status)));
            }
        }
        return state;
    }

    private static List<Ticket> tickets(String queue, JsonNode match) {
        List<Ticket> tickets = new ArrayList<>();
        match.required("members").forEach(member -> tickets.add(new Ticket(queue, member.asText(), text(match, "id"))));
        return tickets;
    }

    private static String text(JsonNode item, String field) {
        return item.required(field).asText();
    }

    private static long number(JsonNode item, String field) {
        return item.required(field).asLong();
    }
}
