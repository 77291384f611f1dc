package dev.allot.it.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Reply;
import dev.allot.it.wallet.WithWallets;
import java.util.Map;

/** Shorthand for bundles that pay, take a seat and claim a code. */
abstract class WithShop extends WithWallets {
    static String list(String settings) {
        String name = unique("list");
        admin.put("/v1/waitlists/" + name, json(settings)).expect(201);
        return name;
    }

    static String pool(int codes) {
        String name = unique("pool");
        admin.put("/v1/code-pools/" + name).expect(201);
        if (codes > 0) {
            addCodes(name, codes);
        }
        return name;
    }

    static void addCodes(String pool, int count) {
        admin.post("/v1/code-pools/" + pool + "/generations", Map.of("count", count, "pattern", "############"))
                .expect(201);
    }

    static long taken(String list) {
        return reader.get("/v1/waitlists/" + list).expect(200).number("taken");
    }

    static long claimed(String pool) {
        return reader.get("/v1/code-pools/" + pool).expect(200).number("claimed");
    }

    static String joinStep(String list, String member) {
        return json("{'op': 'waitlist.join', 'list': '%s', 'member': '%s', 'wait': false}", list, member);
    }

    static String leaveStep(String list, String member) {
        return json("{'op': 'waitlist.leave', 'list': '%s', 'member': '%s'}", list, member);
    }

    static String claimStep(String pool, String member) {
        return json("{'op': 'codes.claim', 'pool': '%s', 'member': '%s'}", pool, member);
    }

    static String withReference(String step, String reference) {
        return json("{'reference': '%s', ", reference) + step.substring(1);
    }

    static String bulk(String... steps) {
        return json("{'atomic': false, 'steps': [%s]}", String.join(",", steps));
    }

    static void assertRefusedAt(Reply reply, int status, String code, int step) {
        assertRefused(reply, status, code);
        assertThat(reply.number("step")).isEqualTo(step);
    }
}
