package dev.allot.demo;

import dev.allot.client.Reply;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Generated coffee vouchers, one for each member, and a partner's file of cinema codes that is running low. */
record CodeScene(Stage stage) implements Scene {
    private static final String COFFEE = "/v1/code-pools/demo-free-coffee";
    private static final String CINEMA = "demo-cinema-vouchers";

    @Override
    public void setUp() {
        if (stage.create(COFFEE, Map.of("perMember", 1, "caseSensitive", false, "lowStock", 50))) {
            stage.post(COFFEE + "/generations", Map.of("count", 500, "pattern", "COFFEE-####-####"));
            People.range(0, 40).forEach(member -> stage.post(COFFEE + "/claims", Map.of("member", member)));
        }
        String cinema = Stage.path("/v1", "code-pools", CINEMA);
        if (stage.create(cinema, Map.of("lowStock", 10))) {
            stage.upload(cinema + "/imports", partnerFile());
            stage.bulk(IntStream.range(0, 33).mapToObj(CodeScene::purchase).toList());
        }
    }

    @Override
    public String summary() {
        return "Codes      demo-free-coffee, " + CINEMA;
    }

    /** Someone fetches their voucher and may use it, perhaps for the second time. */
    @Override
    public Reply move(RandomGenerator random) {
        String member = People.anyone(random);
        Reply claim = stage.post(COFFEE + "/claims", Map.of("member", member));
        if (!claim.ok() || random.nextInt(3) > 0) {
            return claim;
        }
        return stage.post(
                COFFEE + "/redemptions", Map.of("code", claim.json().get("code").asText(), "member", member));
    }

    private static Map<String, String> purchase(int buyer) {
        return Map.of(
                "op",
                "codes.claim",
                "pool",
                CINEMA,
                "member",
                People.number(buyer),
                "reference",
                "demo-order-" + (2000 + buyer));
    }

    private static String partnerFile() {
        return IntStream.range(0, 40)
                .mapToObj(i -> "FILM-" + (100_000 + i * 21_977) + ";2 seats\r\n")
                .collect(Collectors.joining("", "Code;Value\r\n", ""));
    }
}
