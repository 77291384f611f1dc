package dev.allot.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;

/**
 * The lists, wallets, pool or queue that a workload runs on. They are the only data in the database.
 *
 * @param prefix starts their names
 */
record Stage(Testbed testbed, Workload workload, String prefix) {
    /** As in the baseline. */
    private static final int SEATS = 10;

    private static final long FUNDS = 1_000_000_000;
    /** More than a connection, and than any number of them, can claim in a second. */
    private static final int CODES_PER_CONNECTION = 3_000;

    private static final int MOST_CODES = 25_000;

    /** Creates what the requests of {@code load} will need. */
    void seed(Load load) {
        Api admin = testbed.admin();
        switch (workload.job) {
            case JOIN ->
                admin.inParallel(
                        workload.keys,
                        key -> admin.send("PUT", "/v1/waitlists/" + name(key), "{'capacity':" + SEATS + "}"));
            case UNLOCK, TRANSFER, BULK_TRANSFER -> {
                admin.inParallel(workload.keys, key -> admin.send("PUT", "/v1/wallets/" + name(key), "{}"));
                admin.bulk(
                        workload.keys,
                        key -> "{'op':'wallet.credit','wallet':'" + name(key) + "','amount':" + FUNDS + "}");
            }
            case CLAIM ->
                CodeFile.fillPool(
                        testbed,
                        name(0),
                        load.seconds() * Math.min(MOST_CODES, load.connections() * CODES_PER_CONNECTION));
            case MATCH -> admin.send("PUT", "/v1/match-queues/" + name(0), "{}");
            case NOTHING -> {}
        }
    }

    String name(int key) {
        return prefix + Template.key(key);
    }

    Template template() {
        String key = prefix + "<a>";
        String transfer = "'from':'" + key + "','to':'" + prefix + "<b>','amount':1";
        String steps = String.join(
                ",", Collections.nCopies(workload.job.stepsPerRequest(), "{'op':'wallet.transfer'," + transfer + "}"));
        return switch (workload.job) {
            case JOIN -> new Template("PUT", "/v1/waitlists/" + key + "/entries/<id>", "{}", 201);
            case UNLOCK -> new Template("PUT", "/v1/wallets/" + key + "/unlocks/<id>", Api.json("{'price':1}"), 201);
            case TRANSFER -> new Template("POST", "/v1/transfers", Api.json("{" + transfer + "}"), 201);
            case BULK_TRANSFER ->
                new Template("POST", "/v1/bundles", Api.json("{'atomic':false,'steps':[" + steps + "]}"), 200);
            case CLAIM -> new Template("POST", "/v1/code-pools/" + key + "/claims", Api.json("{'member':'<id>'}"), 201);
            case MATCH -> new Template("PUT", "/v1/match-queues/" + key + "/tickets/<id>", "{}", 201);
            case NOTHING -> new Template("GET", "/v1/me", "", 200);
        };
    }

    /** A count that each successful step raises by one, read from the stored state. */
    long total() {
        Api admin = testbed.admin();
        return switch (workload.job) {
            case JOIN -> admin.sum("/v1/waitlists", Stage::entries);
            case UNLOCK -> workload.keys * FUNDS - funds();
            case TRANSFER, BULK_TRANSFER -> {
                if (funds() != workload.keys * FUNDS) {
                    throw new BenchFailure("Transfers changed the sum of the balances to " + funds() + ".");
                }
                // Balances do not tell how often money moved. A transfer has one event for each of its wallets.
                yield testbed.feedHead() / 2;
            }
            case CLAIM ->
                admin.sum("/v1/code-pools", pool -> pool.required("claimed").asLong());
            case MATCH ->
                admin.sum("/v1/match-queues", queue -> queue.required("waiting").asLong())
                        + admin.sum(
                                "/v1/match-queues/" + name(0) + "/matches",
                                match -> match.required("members").size());
            case NOTHING -> 0;
        };
    }

    private long funds() {
        return testbed.admin()
                .sum("/v1/wallets", wallet -> wallet.required("balance").asLong());
    }

    private static long entries(JsonNode list) {
        long taken = list.required("taken").asLong();
        long entries = taken + list.required("waiting").asLong();
        if (taken != Math.min(SEATS, entries)) {
            throw new BenchFailure("A list has the wrong number of seats taken: " + list);
        }
        return entries;
    }
}
