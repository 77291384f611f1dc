package dev.allot.web.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.kernel.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldsTest {

    private static Fields fields(String json) {
        return new Fields(JsonBody.parse(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    private static void readAll(Fields body) {
        body.integerOrNull("amount");
        body.flagOrNull("wait");
        body.timeOrNull("at");
        body.durationOrNull("ttl");
        body.texts("avoid");
        body.objects("widen").forEach(step -> step.text("after"));
        body.refuseUnread();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    {'amount': 1.5}                      | amount must be an integer
                    {'amount': 1e2}                      | amount must be an integer
                    {'amount': '5'}                      | amount must be an integer
                    {'amount': 9007199254740992}         | amount must be an integer of at most 9007199254740991
                    {'amount': 18446744073709551617}     | amount must be an integer of at most 9007199254740991
                    {'wait': 'true'}                     | wait must be true or false
                    {'at': '2030-01-31T09:00:00'}        | at must be an RFC 3339 time
                    {'at': '+10000-01-01T00:00:00Z'}     | at must be a time in the years
                    {'ttl': '15m'}                       | ttl must be an ISO 8601 duration
                    {'avoid': ['a', 1]}                  | avoid[1] must be a string
                    {'widen': [{}]}                      | widen[0].after is required
                    {'widen': [{'after': 'x', 'y': 1}]}  | widen[0].y is not a field
                    {'amuont': 1}                        | amuont is not a field
                    {'amount': 1, 'amount': 2}           | body is not valid JSON at line 1
                    {} {}                                | body is not valid JSON
                    []                                   | body must be a JSON object
                    """)
    void aComplaintNamesItsField(String json, String complaint) {
        assertThatThrownBy(() -> readAll(fields(json))).hasMessageStartingWith("invalid-request: " + complaint);
    }

    @Test
    void anEmptyBodyIsAnEmptyObjectAndNullIsAbsent() {
        assertThat(fields(" \n").integer("seats", 1)).isEqualTo(1);
        assertThat(fields("{'seats': null}").integer("seats", 1)).isEqualTo(1);
        assertThat(fields("{'seats': null}").has("seats")).isTrue();
    }

    @Test
    void aTimeKeepsItsInstantToTheMicrosecond() {
        assertThat(fields("{'at': '2030-01-31t10:00:00.1234567+01:00'}").timeOrNull("at"))
                .isEqualTo("2030-01-31T09:00:00.123456Z");
    }

    @Test
    void deepNestingIsTooLarge() {
        assertThatThrownBy(() -> fields("{'a':" + "[".repeat(100_000))).hasMessageStartingWith("too-large");
    }

    @Test
    void theFingerprintIgnoresSpacingAndOrderOnly() {
        assertThat(canonical("{'b': [1, 'x'], 'a': null}")).isEqualTo("{1:av4:null1:b[v1:1s1:x]}");
        assertThat(canonical("{'a':null,'b':[1,'x']}")).isEqualTo(canonical("{'b': [1, 'x'], 'a': null}"));
        assertThat(canonical("{'a': 1}")).isNotEqualTo(canonical("{'a': '1'}"));
    }

    @Test
    void mangledBodiesAreReadOrRefusedWithAProblem() {
        byte[] valid = """
                {"amount":12,"wait":true,"at":"2030-01-31T09:00:00Z","ttl":"PT15M","avoid":["é"],"widen":[{"after":"x"}]}""".getBytes(StandardCharsets.UTF_8);
        byte[] likely = "{}[]\",:\\-+.eE019 \0".getBytes(StandardCharsets.UTF_8);
        Random random = new Random(1);
        Set<Integer> statuses = new TreeSet<>();
        for (int round = 0; round < 30_000; round++) {
            byte[] mangled = valid.clone();
            for (int edits = random.nextInt(4); edits >= 0; edits--) {
                mangled[random.nextInt(mangled.length)] =
                        random.nextInt(4) == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            try {
                readAll(new Fields(JsonBody.parse(mangled)));
                statuses.add(200);
            } catch (ProblemException e) {
                statuses.add(e.problem().status());
            }
        }
        assertThat(statuses).containsExactly(200, 400);
    }

    private static String canonical(String json) {
        StringBuilder out = new StringBuilder();
        JsonBody.appendCanonical(fields(json).node(), out);
        return out.toString();
    }
}
