package dev.allot.codes;

import static dev.allot.codes.TestPool.RIG;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvariantsTest {
    @BeforeAll
    static void onePoolWithEveryStatus() {
        RIG.reset();
        TestPool pool = TestPool.create(2L, true).fill("A1", "A2", "A3", "A4");
        pool.claim("ana");
        pool.claim("ana");
        pool.redeem("A1", "ana");
        assertThat(RIG.violations()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            codes.counters-match-rows    | UPDATE allot_codes.pool SET available = available + 1
            codes.counters-match-rows    | UPDATE allot_codes.claim SET redeemed_at = now()
            codes.claim-has-its-code     | DELETE FROM allot_codes.code WHERE code = 'A1'
            codes.no-free-code-skipped   | UPDATE allot_codes.pool SET cursor = cursor + 1
            codes.batches-are-whole      | DELETE FROM allot_codes.code WHERE code = 'A3'
            codes.batches-are-whole      | DELETE FROM allot_codes.batch
            codes.members-within-limit   | UPDATE allot_codes.pool SET per_member = 1
            codes.members-within-limit   | UPDATE allot_codes.claim SET nth = NULL
            codes.no-voided-code-is-next | UPDATE allot_codes.batch SET voided_at = now()
            """)
    void noticesACorruptedRow(String invariant, String corruption) {
        assertThat(RIG.violationsAfter(corruption)).containsKey(invariant);
    }
}
