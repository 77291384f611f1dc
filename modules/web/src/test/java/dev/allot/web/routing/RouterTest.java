package dev.allot.web.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.access.Role;
import dev.allot.kernel.ProblemException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouterTest {
    private final Router router = router();

    private static Router router() {
        RouteTable table = new RouteTable(null, null);
        table.get("/v1/lists/{list}/entries/{member}", Role.READ).read(call -> "");
        table.delete("/v1/lists/{list}/entries/{member}", Role.APP).read(call -> "");
        table.open("GET", "/console/*").read(call -> "");
        return new Router(table.routes());
    }

    @Test
    void aNameIsOneSegmentWhateverItHolds() {
        assertThat(router.match("GET", "/v1/lists/a%2Fb/entries/ana+1;Zo%C3%AB").names())
                .isEqualTo(Map.of("list", "a/b", "member", "ana+1;Zoë"));
        assertThat(router.match("GET", "/v1/lists/entries/entries/lists").names())
                .isEqualTo(Map.of("list", "entries", "member", "lists"));
    }

    @Test
    void aStarTakesTheRest() {
        assertThat(router.match("GET", "/console/pages/a.js").names()).isEqualTo(Map.of("*", "pages/a.js"));
    }

    @Test
    void anUnknownMethodIsToldFromAnUnknownPath() {
        assertThat(router.match("PUT", "/v1/lists/a/entries/b")).isNull();
        assertThat(router.methods("/v1/lists/a/entries/b")).containsExactly("DELETE", "GET");
        assertThat(router.methods("/v1/lists/a/entries")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%", "%4", "%zz", "%FF", "%C0%AF", "%ED%A0%80", "%+1"})
    void badEncodingIsRefused(String name) {
        assertThatThrownBy(() -> router.match("GET", "/v1/lists/a/entries/" + name))
                .hasMessage("invalid-request: member must be percent-encoded UTF-8");
    }

    @Test
    void anUnknownParameterIsRefused() {
        assertThat(Percent.query("item=a+b&&item=%26", Set.of("item"))).isEqualTo(Map.of("item", List.of("a b", "&")));
        assertThatThrownBy(() -> Percent.query("limt=5", Set.of("limit")))
                .hasMessageContaining("limt is not a parameter");
    }

    @Test
    void anyTextSurvivesEncodingAndMangledTextIsDecodedOrRefused() {
        Random random = new Random(2);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            int[] points = random.ints(1 + random.nextInt(6), 1, round % 2 == 0 ? 0x100 : 0xD800)
                    .toArray();
            String name = new String(points, 0, points.length);
            String encoded = URLEncoder.encode(name, StandardCharsets.UTF_8);
            assertThat(Percent.query("a=" + encoded, Set.of("a"))).isEqualTo(Map.of("a", List.of(name)));

            StringBuilder mangled = new StringBuilder(encoded);
            mangled.setCharAt(random.nextInt(mangled.length()), (char) random.nextInt(0x110));
            try {
                router.match("GET", "/v1/lists/a/entries/" + mangled);
                Percent.query("a=" + mangled, Set.of("a"));
            } catch (ProblemException e) {
                assertThat(e.problem().status()).isEqualTo(400);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
