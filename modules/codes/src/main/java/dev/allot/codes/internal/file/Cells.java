package dev.allot.codes.internal.file;

import dev.allot.kernel.Check;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Undoes what spreadsheets add to a cell, and notices what they have destroyed. */
final class Cells {
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d{2,3}");
    private static final Pattern DAY_AND_MONTH =
            Pattern.compile("\\d{1,2}-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)");
    private static final Pattern ERROR = Pattern.compile("#(N/A|NAME\\?|(REF|VALUE|NUM|NULL|DIV/0|SPILL)!|#{3,})");
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)(grand |sub)?(totals?|sum|summe|gesamt)(:.*| [\\d.,]+( \\p{L}+)?| codes.*| rows.*)?|\\(\\d+ rows?\\)");

    /** The lines that frame a table which was copied from a chat or a terminal. */
    private static final Pattern RULING = Pattern.compile("```[a-z]*|---[-+]*|===+");

    static final String WAS_ROUNDED = "a spreadsheet has rounded a long number; ask for the column as text";
    static final String BECAME_DATE = "a spreadsheet has turned it into a date; ask for the column as text";
    static final String IS_ERROR = "holds a spreadsheet's error value";

    /** No-break and zero-width spaces, direction marks, a stray byte-order mark and DOS's end of file. */
    private static final String INVISIBLE = "\u00a0\u2007\u202f\u200b\u200e\u200f\u2060\ufeff\u001a";

    /** An apostrophe before what a spreadsheet would take for a formula or a number. */
    private static final Pattern GUARDED = Pattern.compile("'('*\\s*[=+\\-@\uff1d\uff0b\uff0d\uff20]|\\d)");

    private Cells() {}

    /** Removes padding, rulings, and the two ways to keep a cell text: {@code ="00417"} and {@code '00417}. */
    static String clean(String raw) {
        String cell = trim(raw);
        if (!cell.isEmpty()
                && "`-=".indexOf(cell.charAt(0)) >= 0
                && RULING.matcher(cell).matches()) {
            return "";
        }
        if (cell.length() >= 3 && cell.startsWith("=\"") && cell.endsWith("\"")) {
            return trim(cell.substring(2, cell.length() - 1).replace("\"\"", "\""));
        }
        boolean guarded = cell.startsWith("'") && GUARDED.matcher(cell).lookingAt();
        return guarded ? cell.substring(1) : cell;
    }

    /** Why a cell that is not empty is no code, without quoting it, or null if it is one. */
    static @Nullable String complaint(String cell) {
        String complaint = Check.nameComplaint(cell);
        if (complaint != null) {
            return "a code " + complaint;
        }
        if (cell.indexOf('\ufffd') >= 0) {
            return "has a character that was lost in a change of encoding";
        }
        if (cell.indexOf('+') > 0 && ROUNDED.matcher(cell).matches()) {
            return WAS_ROUNDED;
        }
        if (cell.length() <= "31-Dec".length() && DAY_AND_MONTH.matcher(cell).matches()) {
            return BECAME_DATE;
        }
        return cell.charAt(0) == '#' && ERROR.matcher(cell).matches() ? IS_ERROR : null;
    }

    static boolean isTotal(String cell) {
        return !cell.isEmpty()
                && "tsgTSG(".indexOf(cell.charAt(0)) >= 0
                && TOTAL.matcher(cell).matches();
    }

    static boolean hasDigit(String cell) {
        return cell.chars().anyMatch(Character::isDigit);
    }

    static boolean hasLowerCase(String cell) {
        return cell.chars().anyMatch(Character::isLowerCase);
    }

    static boolean hasSpace(String cell) {
        return cell.indexOf(' ') >= 0;
    }

    private static String trim(String raw) {
        int start = 0;
        int end = raw.length();
        while (start < end && isPadding(raw.charAt(start))) {
            start++;
        }
        while (end > start && isPadding(raw.charAt(end - 1))) {
            end--;
        }
        return raw.substring(start, end);
    }

    private static boolean isPadding(char c) {
        return (c <= ' ' || c > '~') && (Character.isWhitespace(c) || INVISIBLE.indexOf(c) >= 0);
    }
}
