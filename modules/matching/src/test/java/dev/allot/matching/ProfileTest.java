package dev.allot.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'attributes': []}                                  | attributes must be an object
            {'attributes': {'a': {'b': 1}}}                     | attributes.a must be a string
            {'attributes': {'a': [[1]]}}                        | attributes.a must be a string
            {'attributes': {'': 1}}                             | attributes must have names
            {'attributes': {'a': '\\u0000'}}                    | attributes.a must not contain
            {'attributes': {'a': 9007199254740992}}             | attributes.a must lie within
            {'attributes': {'a': 1e999999999}}                  | attributes.a must lie within
            {'attributes': {'a': 1e-999999999}}                 | attributes.a must have at most 40 decimal
            {'wants': {'a': []}}                                | wants.a must have at least one value
            {'wants': {'a': {}}}                                | wants.a must have min, max or both
            {'wants': {'a': {'min': '1'}}}                      | wants.a.min must be a number
            {'wants': {'a': {'min': 2, 'max': 1}}}              | wants.a.min must not be above max
            {'wants': {'a': {'least': 2}}}                      | wants.a.least is not a known field
            {'avoid': 'ben'}                                    | avoid must be an array
            {'avoid': [1]}                                      | avoid must be an array of members
            {'avoid': ['']}                                     | avoid must have 1 to 200
            {'widen': [{'after': 'PT1S'}]}                      | widen[0].wants is required
            {'widen': [{'after': 30, 'wants': {}}]}             | widen[0].after must be an ISO 8601
            {'widen': [{'after': '-PT1S', 'wants': {}}]}        | widen[0].after must be a duration from
            {'widen': [{'after': 'PT1S', 'wants': {'a': []}}]}  | widen[0].wants.a must have at least one
            {'widen': [{'after': 'PT1M', 'wants': {}}, {'after': 'PT60S', 'wants': {}}]} | widen[1].after is the time
            """)
    void aMalformedProfileIsRefusedByField(String profile, String detail) {
        assertThatThrownBy(() -> parse(profile)).hasMessageStartingWith("invalid-request: " + detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            32   | {'attributes': {%s}}        | "'a%d': 1"
            128  | {'attributes': {'a': [%s]}} | %d
            16   | {'wants': {%s}}             | "'a%d': 1"
            256  | {'wants': {'a': [%s]}}      | %d
            1000 | {'avoid': [%s]}             | "'m%d'"
            16   | {'widen': [%s]}             | {'after': 'PT%dS', 'wants': {}}
            """)
    void eachBoundIsStatedAndExact(int most, String profile, String element) {
        IntFunction<String> with = count -> profile.formatted(
                IntStream.range(0, count).mapToObj(element::formatted).collect(Collectors.joining(",")));

        assertThat(parse(with.apply(most))).isNotEqualTo(Profile.PLAIN);
        assertThatThrownBy(() -> parse(with.apply(most + 1))).hasMessageContaining("at most " + most);
    }

    @Test
    void aTicketThatIsTooLargeAsAWholeIsRefused() {
        Profile huge = parse("{'avoid': [%s'ben']}".formatted(("'" + "m".repeat(200) + "',").repeat(400)));

        assertThatThrownBy(() -> new Enter("chat", "ana", huge)).hasMessageContainingAll("too-large", "65536");
    }

    private static Profile parse(String json) {
        return Profile.parse(json.replace('\'', '"'));
    }
}
