package dev.allot.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.client.AllotClient;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Clients that write without a pause. Each write is a bundle: a new member pays one token in, and joins a list. */
final class Buyers implements AutoCloseable {
    private static final int CLIENTS = 8;
    private static final String LIST = "/v1/waitlists/sale";
    private static final String TILL = "/v1/wallets/till";

    private final AllotClient admin;
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final List<CompletableFuture<Void>> clients = new ArrayList<>();
    private volatile boolean stopping;

    Buyers(AllotClient admin) {
        this.admin = admin;
        admin.put(LIST, Map.of("capacity", 10)).orFail();
        admin.put(TILL, "{}").orFail();
        for (int number = 0; number < CLIENTS; number++) {
            String client = "client" + number;
            clients.add(CompletableFuture.runAsync(() -> buy(client), work -> new Thread(work).start()));
        }
    }

    /** The members whose purchase has been answered so far. */
    Set<String> acknowledged() {
        return Set.copyOf(acknowledged);
    }

    /** Fails if any write did. */
    @Override
    public void close() {
        stopping = true;
        clients.forEach(CompletableFuture::join);
    }

    /** The members that an Allot has. Asserts that they are those of one moment: no gap, and no half of a bundle. */
    static Set<String> storedIn(AllotClient admin) {
        Set<String> members = new HashSet<>();
        for (String after = ""; after != null; ) {
            JsonNode page =
                    admin.get(LIST + "/entries?limit=1000" + after).orFail().json();
            page.path("items").forEach(entry -> members.add(entry.path("member").asText()));
            String next = page.path("next").textValue();
            after = next == null ? null : "&after=" + AllotClient.segment(next);
        }
        assertThat(members)
                .as("each client's earlier purchases")
                .allMatch(member -> member.endsWith("-0") || members.contains(previous(member)));
        assertThat(admin.get(TILL).orFail().json().path("balance").asInt())
                .as("the tokens paid in")
                .isEqualTo(members.size());
        return members;
    }

    private void buy(String client) {
        for (int purchase = 0; !stopping; purchase++) {
            String member = client + "-" + purchase;
            var pay = Map.of("op", "wallet.credit", "wallet", "till", "amount", 1);
            var join = Map.of("op", "waitlist.join", "list", "sale", "member", member);
            admin.post("/v1/bundles", Map.of("steps", List.of(pay, join))).orFail();
            acknowledged.add(member);
        }
    }

    private static String previous(String member) {
        int number = member.indexOf('-') + 1;
        return member.substring(0, number) + (Integer.parseInt(member.substring(number)) - 1);
    }
}
