package dev.allot.web.csv;

import java.util.regex.Pattern;

/** Keeps a text cell text when a spreadsheet opens it. */
final class SpreadsheetText {
    /** An apostrophe counts too, so that a reader can always take one off. */
    private static final Pattern FORMULA =
            Pattern.compile("^'*[\\s\u00A0]*[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20]|^[\\t\\r\\n]");

    /** A short whole number looks the same either way. */
    private static final Pattern HARMLESS = Pattern.compile("0|[1-9]\\d{0,10}");

    private static final String MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";

    /** What would be read as a number, date, time or truth value. None of it can hold a quote. */
    private static final Pattern CONVERTED = Pattern.compile(
            "[$(]?[.,]?\\d[\\d.,:/ -]{0,200}(?:e[+-]?\\d{1,4}|[ap]m?|[%)])?"
                    + "|(?:\\d{1,2}[ ./-]?)?" + MONTH + "[ ./-]?\\d{1,4}(?:[ ./-]\\d{2,4})?"
                    + "|\\d{1,4}[ ./-]?" + MONTH + "|true|false",
            Pattern.CASE_INSENSITIVE);

    private SpreadsheetText() {}

    static String protect(String text) {
        if (FORMULA.matcher(text).find()) {
            return "'" + text;
        }
        return CONVERTED.matcher(text).matches() && !HARMLESS.matcher(text).matches() ? "=\"" + text + "\"" : text;
    }
}
