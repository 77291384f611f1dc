package dev.allot.it.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.it.harness.Contention;
import dev.allot.it.harness.Crowd;
import dev.allot.it.harness.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Bundles with their steps in random order, among paid joins, swaps and transfers, all on a few rows. */
class BundleStormIT extends WithShop {
    private static final int CLIENTS = 64;
    private static final int ROUNDS = 32;
    private static final long START = 10_000;
    private static final int PRICE = 2;

    private final List<String> wallets =
            Stream.generate(() -> wallet(START)).limit(6).toList();
    private final List<String> pools = List.of(pool(900), pool(900));
    private final List<String> queues = List.of(queue(), queue());
    private final List<String> lists = Stream.generate(
                    () -> list("{'capacity': 500, 'price': {'amount': " + PRICE + ", 'currency': 'token'}}"))
            .limit(3)
            .toList();
    private final LongAdder completed = new LongAdder();
    private final Set<String> codes = ConcurrentHashMap.newKeySet();
    private final Set<String> refusals = ConcurrentHashMap.newKeySet();

    @Test
    void thousandsOfBundlesCauseNoDeadlockAndLoseNothing() {
        Contention before = Contention.now();
        Crowd.of(CLIENTS, client -> {
            Random random = new Random(client);
            for (int round = 0; round < ROUNDS; round++) {
                String member = "m" + client + "-" + round;
                order(member, random);
                if ((client + round) % 4 == 0) {
                    swap(member + "-swaps", random);
                }
            }
            return client;
        });

        before.assertNoneSince();
        assertThat(refusals).as("seats or codes ran out").isNotEmpty().isSubsetOf("waitlist-full", "pool-empty");
        assertThat(completed.sum()).isGreaterThan(500);
        assertThat((long) codes.size())
                .isEqualTo(completed.sum())
                .isEqualTo(pools.stream().mapToLong(WithShop::claimed).sum());
        assertThat(wallets.stream().mapToLong(wallet -> START - balance(wallet)).sum())
                .as("one token an order, and the price of each entry or confirmed seat given up")
                .isEqualTo(completed.sum()
                        + PRICE
                                * lists.stream()
                                        .mapToLong(BundleStormIT::paidSeats)
                                        .sum());
        assertInvariants();
    }

    private void order(String member, Random random) {
        List<String> two = shuffled(wallets, random);
        String claim = claimStep(any(pools, random), member);
        List<String> steps = shuffled(
                List.of(
                        debitStep(any(wallets, random), 1),
                        transferStep(two.get(0), two.get(1), 1),
                        json(
                                "{'op': 'waitlist.join', 'list': '%s', 'member': '%s', 'wallet': '%s', 'wait': false}",
                                any(lists, random), member, any(wallets, random)),
                        json("{'op': 'matching.enter', 'queue': '%s', 'member': '%s'}", any(queues, random), member),
                        claim),
                random);
        Reply reply = bundle(steps.toArray(String[]::new));
        if (reply.status() == 200) {
            completed.increment();
            codes.add(reply.text("results/" + steps.indexOf(claim) + "/code"));
        } else {
            refusals.add(reply.expect(409).code());
        }
    }

    /** Leaving a waiting entry refunds a wallet, and a swap frees a seat on a list, that the request does not name. */
    private void swap(String member, Random random) {
        List<String> twoLists = shuffled(lists, random);
        List<String> twoWallets = shuffled(wallets, random);
        app.put(entry(twoLists.get(0), member), Map.of("wallet", twoWallets.get(0)))
                .expect(201);
        app.put(entry(twoLists.get(1), member), Map.of("wallet", twoWallets.get(1), "replaces", twoLists.get(0)))
                .expect(201);
        app.post("/v1/transfers", Map.of("from", twoWallets.get(0), "to", twoWallets.get(1), "amount", 1))
                .expect(201);
        if (random.nextBoolean()) {
            app.delete(entry(any(twoLists.subList(0, 2), random), member)).expect(204);
        }
    }

    /** Counted from the list's own events, not from the wallets. */
    private static long paidSeats(String list) {
        long paid = 0;
        for (JsonNode event : events("/v1/waitlists/" + list)) {
            String type = event.get("type").asText();
            if (type.equals("allot.waitlist.confirmed") || type.equals("allot.waitlist.waitlisted")) {
                paid++;
            } else if (type.equals("allot.waitlist.left")
                    && !event.at("/data/status").asText().equals("confirmed")) {
                paid--;
            }
        }
        return paid;
    }

    private static String queue() {
        String name = unique("queue");
        admin.put("/v1/match-queues/" + name).expect(201);
        return name;
    }

    private static String entry(String list, String member) {
        return "/v1/waitlists/" + list + "/entries/" + member;
    }

    private static String any(List<String> names, Random random) {
        return names.get(random.nextInt(names.size()));
    }

    private static List<String> shuffled(List<String> items, Random random) {
        List<String> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
