package dev.allot.it.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.util.List;
import java.util.Map;

/** Shorthand for tests that spend. */
public abstract class WithWallets extends OnPayara {
    protected static String wallet(long balance) {
        String name = unique("wallet");
        app.put(path(name)).expect(201);
        if (balance > 0) {
            app.post(path(name) + "/credits", Map.of("amount", balance)).expect(201);
        }
        return name;
    }

    protected static String path(String wallet) {
        return "/v1/wallets/" + encode(wallet);
    }

    protected static long balance(String wallet) {
        return reader.get(path(wallet)).expect(200).number("balance");
    }

    protected static Reply bundle(String... steps) {
        return app.post("/v1/bundles", atomic(steps));
    }

    protected static String atomic(String... steps) {
        return json("{'steps': [%s]}", String.join(",", steps));
    }

    protected static String debitStep(String wallet, long amount) {
        return json("{'op': 'wallet.debit', 'wallet': '%s', 'amount': %s}", wallet, amount);
    }

    protected static String transferStep(String from, String to, long amount) {
        return json("{'op': 'wallet.transfer', 'from': '%s', 'to': '%s', 'amount': %s}", from, to, amount);
    }

    protected static String unlockStep(String wallet, String item) {
        return json("{'op': 'wallet.unlock', 'wallet': '%s', 'item': '%s'}", wallet, item);
    }

    protected static void assertRefused(Reply reply, int status, String code) {
        assertThat(reply.expect(status).code()).isEqualTo(code);
    }

    protected static List<String> column(List<JsonNode> items, String field) {
        return items.stream().map(item -> item.get(field).asText()).toList();
    }
}
