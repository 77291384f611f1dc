package dev.allot.web.csv;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTextTest {

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+49 30", "-2+3", "@SUM(A1)", " =1", "\tx", "'=1+1"})
    void aFormulaGetsAnApostrophe(String text) {
        assertThat(SpreadsheetText.protect(text)).isEqualTo("'" + text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"00417", "1E5", "12345678901234567890", "MAR-1", "1-2", "1.50", "12:30", "TRUE"})
    void whatWouldBecomeANumberOrDateIsQuoted(String text) {
        assertThat(SpreadsheetText.protect(text)).isEqualTo("=\"" + text + "\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ana", "42", "Zoë", "SAVE-7K2M", "o'neil", "2030-01-31T09:00:00Z"})
    void plainTextStays(String text) {
        assertThat(SpreadsheetText.protect(text)).isEqualTo(text);
    }
}
