package dev.allot.codes.internal.file;

import dev.allot.kernel.Check;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** How strongly a cell names a column of codes. */
final class HeaderWords {
    static final int NO = 0;

    /** Some other kind of code, as in "Spring code". */
    static final int WEAK = 1;

    /** A word that may also head a description, as "Voucher" may. */
    static final int LIKELY = 2;

    static final int SURE = 3;

    private static final String KIND = "e?voucher|coupon|e?gift(?:card)?|gutschein|licen[cs]e|lizenz|serial|token";
    private static final String PURPOSE = KIND
            + "|promo|promotion|promotional|discount|redemption|redeem|activation|access|unique|claim|invite"
            + "|invitation|reward|offer|download|rabatt|aktions|kortings|rabat";
    private static final String CODE = "code|codigo|codice|kod|kode|koodi|код|コード|코드|代码";

    private static final Pattern SURE_NAME = Pattern.compile("(" + PURPOSE + ")?(" + CODE + ")s?"
            + "|(code|codigo|codice)s?(de|del|du)?(promo|promocional|reduction|descuento|sconto|cupon|coupon)"
            + "|(licen[cs]e|activation|product|serial|cd|steam|game)keys?|промокод|优惠码|兑换码|クーポンコード");
    private static final Pattern LIKELY_NAME = Pattern.compile(
            "(" + KIND + "|key|pin|cupon|cupom)[se]?" + "|(" + KIND + "|serien)(number|nummer|no|nr)s?");

    /** Codes that classify a row, which nobody hands out. */
    private static final Pattern OTHER_CODE = Pattern.compile(
            ".*(country|zip|post|postal|area|currency|language|region|state|status|error|product|item|article|store"
                    + "|shop|partner|vendor|supplier|merchant|customer|campaign|batch|category|type|tax|colou?r|bar)codes?");

    private static final Pattern REMARK = Pattern.compile("\\([^()]*\\)");
    private static final Pattern NOT_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");

    private HeaderWords() {}

    static int rank(String cell) {
        if (cell.length() > Check.MAX_NAME_LENGTH) {
            return NO;
        }
        String name = plain(REMARK.matcher(cell).replaceAll(""));
        if (SURE_NAME.matcher(name).matches()) {
            return SURE;
        }
        if (LIKELY_NAME.matcher(name).matches()) {
            return LIKELY;
        }
        boolean someCode = (name.endsWith("code") || name.endsWith("codes")) && !Cells.hasDigit(name);
        return someCode && !OTHER_CODE.matcher(name).matches() ? WEAK : NO;
    }

    /** How well a cell matches the name that the caller gave. */
    static int rank(String cell, String wanted) {
        if (cell.equals(wanted)) {
            return SURE;
        }
        return !plain(cell).isEmpty() && plain(cell).equals(plain(wanted)) ? LIKELY : NO;
    }

    /** In lower case, without accents, spaces or punctuation. */
    private static String plain(String cell) {
        String composed = Normalizer.normalize(cell.toLowerCase(Locale.ROOT), Normalizer.Form.NFKC);
        return NOT_LETTER_OR_DIGIT
                .matcher(composed.replace('ó', 'o').replace('é', 'e'))
                .replaceAll("");
    }
}
