package dev.allot.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.client.Failure;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ana:pw@db/allot                          | jdbc:postgresql://db/allot                           | pw
            postgresql://ana:p%40s%2Fs+w:d@db:6432/allot        | jdbc:postgresql://db:6432/allot                      | p@s/s+w:d
            postgres://ana:p@ss@my_db/allot?sslmode=require     | jdbc:postgresql://my_db/allot?sslmode=require        | p@ss
            postgres://ana@[::1]:5433/allot?connect_timeout=3   | jdbc:postgresql://[::1]:5433/allot?connectTimeout=3  | ''
            postgres://ana:pw@db                                | jdbc:postgresql://db/                                | pw
            jdbc:postgresql://db/allot?user=ana&password=a%26b  | jdbc:postgresql://db/allot                           | a&b
            jdbc:postgresql://a:1,b:2/allot?user=ana            | jdbc:postgresql://a:1,b:2/allot?targetServerType=primary | ''
            postgres://ana:pw@a,b/x?target_session_attrs=read-write | jdbc:postgresql://a,b/x?targetServerType=primary | pw
            """)
    void takesTheCredentialsOutOfTheUrl(String given, String jdbcUrl, String password) {
        assertThat(parse(Map.of("ALLOT_DB_URL", given))).isEqualTo(new DatabaseAddress(jdbcUrl, "ana", password));
    }

    @Test
    void theVariablesWinOverTheUrl() {
        var variables = Map.of(
                "ALLOT_DB_URL", "postgres://ana:old@db/allot", "ALLOT_DB_USER", "bo", "ALLOT_DB_PASSWORD", "new");
        assertThat(parse(variables)).isEqualTo(new DatabaseAddress("jdbc:postgresql://db/allot", "bo", "new"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://ana:hunter2@db/allot",
                "ana:hunter2@db",
                "postgres://ana:hunter2/x@db/allot",
                "postgres://ana:hunter2%@db/allot",
                "postgres://ana:hunter2@db:99999/allot",
                "postgres://ana:hunter2@/allot"
            })
    void refusesWithoutRepeatingThePassword(String given) {
        assertThatThrownBy(() -> parse(Map.of("ALLOT_DB_URL", given)))
                .isInstanceOf(Failure.class)
                .hasMessageStartingWith("ALLOT_DB_URL must look like")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aBlankUrlMeansTheEmbeddedDatabase() {
        assertThat(DatabaseAddress.from(new Variables(Map.of("ALLOT_DB_URL", " "))))
                .isEmpty();
    }

    private static DatabaseAddress parse(Map<String, String> variables) {
        return DatabaseAddress.from(new Variables(variables)).orElseThrow();
    }
}
