package dev.allot.faults.load;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists, queues, wallets and pools that the crowd fights over. They are few, so that it does fight. */
public final class World {
    public static final List<String> WALLETS = names("wallet-", 40);
    public static final List<String> LISTS = names("list-", 5);
    /** Bundles take its seats, and do not wait for one. */
    public static final String BOOTH = "booth";

    public static final List<String> QUEUES = names("queue-", 3);
    public static final String LARGE_POOL = "plenty";
    /** Runs out early. */
    public static final String SMALL_POOL = "scarce";

    public static final int SMALL_POOL_CODES = 100;
    public static final int SEATS = 10;
    /** Wallets that only the faults write to. No statement mentions these names by chance. */
    public static final String PROBE = "the-probe";

    public static final String HELD = "the-held";
    public static final String SURGE = "the-surge";

    private World() {}

    public static List<String> allLists() {
        return Stream.concat(LISTS.stream(), Stream.of(BOOTH)).toList();
    }

    public static void create(Http admin, URI node, int largePoolCodes) {
        Stream.concat(WALLETS.stream(), Stream.of(PROBE, HELD, SURGE))
                .forEach(wallet -> admin.send(node, "PUT", "/v1/wallets/" + wallet, "{}"));
        allLists().forEach(list -> admin.send(node, "PUT", "/v1/waitlists/" + list, "{'capacity':" + SEATS + "}"));
        QUEUES.forEach(queue -> admin.send(node, "PUT", "/v1/match-queues/" + queue, "{'ticketTtl':'PT12H'}"));
        Map.of(LARGE_POOL, largePoolCodes, SMALL_POOL, SMALL_POOL_CODES).forEach((pool, codes) -> {
            admin.send(node, "PUT", "/v1/code-pools/" + pool, "{}");
            admin.send(node, "POST", "/v1/code-pools/" + pool + "/imports", String.join("\n", names("C-", codes)));
        });
    }

    private static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(number -> prefix + number).toList();
    }
}
