package dev.allot.it.codes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.it.harness.Client;
import dev.allot.it.harness.Installation;
import dev.allot.it.harness.OnPayara;
import dev.allot.it.harness.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

/** Every route of code pools, as a client uses it. */
class CodeRoutesIT extends OnPayara {
    private final String name = unique("spring/März");
    private final String pool = "/v1/code-pools/" + encode(name);

    @Test
    void aCampaignFromImportToVoiding() {
        admin.put(pool, json("{'perMember': 1, 'caseSensitive': false, 'lowStock': 5}"))
                .expect(201);
        assertThat(admin.patch(pool, json("{'lowStock': 2}")).expect(200).number("perMember"))
                .isEqualTo(1);
        String file = "Spring offer;\nNo;Voucher code\n1;00417\n2;Ab-2\n3;00417\n4;C-3\n5;D-4\n";
        assertThat(admin.post(pool + "/imports?preview=true", file).expect(200).text("column"))
                .isEqualTo("Voucher code");
        assertThat(reader.get(pool).number("total")).isZero();

        Reply report = admin.post(pool + "/imports", file).expect(200);
        assertThat(report.number("imported")).isEqualTo(4);
        assertThat(report.json().at("/problems/0/line").asInt()).isEqualTo(5);
        assertThat(admin.put(pool).expect(409).code()).isEqualTo("setting-fixed");

        assertThat(claim("ana").expect(201).text("code")).isEqualTo("00417");
        assertThat(claim("ana").expect(200).text("code")).isEqualTo("00417");
        assertThat(redeem("00417", "bo").expect(409).code()).isEqualTo("not-claimant");
        assertThat(redeem("AB-2", "bo").expect(201).text("code")).isEqualTo("Ab-2");
        assertThat(redeem("AB-2", "bo").expect(409).code()).isEqualTo("already-redeemed");
        assertThat(reader.get(pool + "/batches").json().at("/items/0/available").asInt())
                .isEqualTo(2);

        admin.delete(pool + "/batches/" + report.text("id")).expect(204);
        assertThat(claim("cy").expect(409).code()).isEqualTo("pool-empty");
        Reply after = reader.get(pool);
        assertThat(Stream.of("total", "available", "claimed", "redeemed").map(after::number))
                .containsExactly(2L, 0L, 1L, 1L);
        assertThat(reader.items("/v1/code-pools"))
                .extracting(item -> item.get("id").asText())
                .contains(name);
        assertThat(events(pool))
                .extracting(event -> event.get("type").asText().replace("allot.codes.", ""))
                .containsExactly("imported", "claimed", "claimed", "redeemed", "low-stock", "voided");

        admin.patch(pool, json("{'expiresAt': '2001-01-01T00:00:00+02:00'}")).expect(200);
        assertThat(redeem("00417", "ana").expect(409).code()).isEqualTo("expired");
        assertThat(reader.get(pool).text("expiresAt")).isEqualTo("2000-12-31T22:00:00Z");
        assertInvariants();
    }

    @Test
    void eachRoleSeesOnlyItsCodes() {
        stock("HELD-1\nFREE-1");
        claim("ana").expect(201);
        assertThat(codesSeenBy(admin)).containsExactly("HELD-1", "FREE-1");
        assertThat(codesSeenBy(app)).containsExactly("HELD-1", null);
        assertThat(codesSeenBy(reader)).containsExactly(null, null);
        assertThat(reader.header("Accept", "text/csv")
                        .get(pool + "/codes")
                        .expect(200)
                        .body())
                .contains("ana")
                .doesNotContain("HELD-1", "FREE-1");
        reader.post(pool + "/claims", Map.of("member", "bo")).expect(403);
        app.post(pool + "/imports?preview=true", "A1").expect(403);
        app.post(pool + "/generations", Map.of("count", 1)).expect(403);
        app.delete(pool + "/batches/1").expect(403);
    }

    @Test
    void noCodeReachesTheLogTheAuditOrAnEvent() throws IOException {
        stock("HUSH-1\nHUSH-1\nHUSH-2");
        admin.post(pool + "/imports", "HUSH-3\n\"HUSH-4").expect(400);
        Client explained = admin.header("Allot-Reason", "helpdesk");
        explained
                .post(pool + "/redemptions", Map.of("code", "HUSH-1", "member", "ana"))
                .expect(201);
        Map<String, String> step = Map.of("op", "codes.redeem", "pool", name, "code", "HUSH-2", "member", "bo");
        explained.post("/v1/bundles", Map.of("steps", List.of(step))).expect(200);
        assertThat(redeem("HUSH-9", "ana").expect(404).body()).doesNotContain("HUSH");

        assertThat(admin.get("/v1/audit").body()).contains("helpdesk").doesNotContain("HUSH");
        assertThat(events(pool).toString()).contains("redeemed").doesNotContain("HUSH");
        assertThat(Files.readString(Installation.serverLog(), StandardCharsets.ISO_8859_1))
                .doesNotContain("HUSH");
    }

    @Test
    void anExportStaysTextAndImportsAgain() {
        List<String> codes = List.of("A-1", "=1+1", "00417", "1E5", "12345678901234567890", "MAR-1", "Zoë,\"x\"", "@a");
        stock("code\nA-1\n=1+1\n00417\n1E5\n12345678901234567890\nMAR-1\n\"Zoë,\"\"x\"\"\"\n@a\n");
        String export = admin.header("Accept", "text/csv")
                .get(pool + "/codes")
                .expect(200)
                .body();
        assertThat(export).contains("'=1+1", "=\"\"00417\"\"");

        String copy = "/v1/code-pools/" + encode(unique("copy"));
        admin.put(copy).expect(201);
        assertThat(admin.post(copy + "/imports", export).expect(200).number("rejected"))
                .isZero();
        assertThat(admin.items(copy + "/codes"))
                .extracting(code -> code.get("code").asText())
                .isEqualTo(codes);
    }

    @Test
    void importsAWorkbook() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(file, "test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("Codes");
            sheet.value(0, 0, "Code");
            sheet.value(1, 0, "00417");
        }
        stock(file.toByteArray());
        assertThat(codesSeenBy(admin)).containsExactly("00417");
    }

    @Test
    void importsAndGenerationsHonourTheirIdempotencyKeys() {
        admin.put(pool).expect(201);
        Client importing = admin.idempotent(unique("import"));
        String first = importing.post(pool + "/imports", "A1\nA2").expect(200).body();
        Reply again = importing.post(pool + "/imports", "A1\nA2").expect(200);
        assertThat(again.body()).isEqualTo(first);
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        importing.post(pool + "/imports", "B1").expect(422);

        Client generating = admin.idempotent(unique("generation"));
        Map<String, Object> order = Map.of("count", 30, "pattern", "SAVE-####-####");
        String id = generating.post(pool + "/generations", order).expect(201).text("id");
        assertThat(generating.post(pool + "/generations", order).expect(201).text("id"))
                .isEqualTo(id);
        assertThat(reader.get(pool).number("available")).isEqualTo(32);
    }

    @Test
    void anOrderIsNotChargedWhenThePoolIsEmpty() {
        stock("A1");
        String wallet = unique("ana");
        admin.put("/v1/wallets/" + encode(wallet)).expect(201);
        app.post("/v1/wallets/" + encode(wallet) + "/credits", Map.of("amount", 10))
                .expect(201);
        Map<String, Object> order = Map.of(
                "steps",
                List.of(
                        Map.of("op", "wallet.debit", "wallet", wallet, "amount", 4),
                        Map.of("op", "codes.claim", "pool", name, "member", "ana")));

        assertThat(app.post("/v1/bundles", order)
                        .expect(200)
                        .json()
                        .at("/results/1/code")
                        .asText())
                .isEqualTo("A1");
        assertThat(app.post("/v1/bundles", order).expect(409).code()).isEqualTo("pool-empty");
        assertThat(reader.get("/v1/wallets/" + encode(wallet)).number("balance"))
                .isEqualTo(6);
    }

    @Test
    void badInputNamesItsCauseAndChangesNothing() {
        admin.post(pool + "/imports", "A1").expect(404);
        admin.post(pool + "/generations", Map.of("count", 1)).expect(404);
        admin.patch(pool, "{}").expect(404);
        reader.get(pool + "/codes").expect(404);
        invalid(admin.put(pool, json("{'perMember': 0}")), "perMember");
        admin.put(pool).expect(201);
        invalid(admin.post(pool + "/imports", "north,south\nN-1,S-1"), "?column=");
        invalid(admin.post(pool + "/imports", ""), "no codes");
        invalid(admin.post(pool + "/imports?header=maybe", "A1"), "header");
        invalid(admin.post(pool + "/generations", json("{'count': 1.5}")), "count");
        invalid(admin.post(pool + "/generations", json("{'count': 1, 'alphabet': 'AAB'}")), "alphabet");
        invalid(admin.post(pool + "/generations", json("{'count': 1, 'length': 8}")), "length");
        invalid(app.post(pool + "/claims", "{}"), "member");
        invalid(reader.get(pool + "/codes?status=free"), "status");
        invalid(reader.get(pool + "/codes?after=nonsense"), "after");
        assertThat(admin.post(pool + "/generations", json("{'count': 100, 'pattern': 'A#'}"))
                        .expect(409)
                        .code())
                .isEqualTo("pattern-too-small");
        assertThat(admin.post(pool + "/imports", "X".repeat(70_000)).expect(413).text("detail"))
                .contains("65536");
        admin.delete(pool + "/batches/unknown").expect(404);
        assertThat(reader.items(pool + "/batches")).isEmpty();
    }

    private static void invalid(Reply reply, String cause) {
        assertThat(reply.expect(400).text("detail")).contains(cause);
    }

    private void stock(Object file) {
        admin.put(pool).expect(201);
        admin.post(pool + "/imports", file).expect(200);
    }

    private Reply claim(String member) {
        return app.post(pool + "/claims", Map.of("member", member));
    }

    private Reply redeem(String code, String member) {
        return app.post(pool + "/redemptions", Map.of("code", code, "member", member));
    }

    private List<String> codesSeenBy(Client client) {
        return client.items(pool + "/codes").stream()
                .map(code -> code.get("code").textValue())
                .toList();
    }
}
