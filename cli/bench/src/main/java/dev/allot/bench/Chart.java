package dev.allot.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Pairs of bars, Allot above its baseline, as SVG. */
final class Chart {
    private record Pair(String label, double allot, double baseline) {}

    private static final int WIDTH = 860;
    private static final int BARS_LEFT = 300;
    private static final int LONGEST_BAR = 440;
    private static final int TOP = 64;
    private static final int ROW = 44;
    private static final String ALLOT = "#2563eb";
    private static final String SQL = "#9ca3af";

    private final List<Pair> pairs = new ArrayList<>();

    void add(String label, double allot, double baseline) {
        pairs.add(new Pair(label, allot, baseline));
    }

    boolean isEmpty() {
        return pairs.isEmpty();
    }

    String svg() {
        double most = pairs.stream()
                .mapToDouble(pair -> Math.max(pair.allot(), pair.baseline()))
                .max()
                .orElse(1);
        int height = TOP + pairs.size() * ROW + 8;
        StringBuilder svg = new StringBuilder(String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" \
                font-family="system-ui, sans-serif" font-size="13" fill="#111827">
                <title>Operations a second: Allot over HTTP and hand-written SQL</title>
                <rect width="%1$d" height="%2$d" fill="#ffffff"/>
                <text x="16" y="34" font-size="16" font-weight="600">Operations a second</text>
                """, WIDTH, height));
        svg.append(bar(BARS_LEFT, 22, 15, ALLOT, "Allot over HTTP"));
        svg.append(bar(BARS_LEFT + 160, 22, 15, SQL, "Hand-written SQL, no HTTP"));
        int y = TOP;
        for (Pair pair : pairs) {
            String ratio = Figures.times(pair.allot() / pair.baseline());
            svg.append(text(BARS_LEFT - 12, y + 21, "end", pair.label()))
                    .append(bar(
                            BARS_LEFT,
                            y,
                            LONGEST_BAR * pair.allot() / most,
                            ALLOT,
                            Figures.whole(pair.allot()) + " (" + ratio + ")"))
                    .append(bar(
                            BARS_LEFT,
                            y + 17,
                            LONGEST_BAR * pair.baseline() / most,
                            SQL,
                            Figures.whole(pair.baseline())));
            y += ROW;
        }
        return svg.append("</svg>\n").toString();
    }

    private static String bar(int x, int y, double length, String colour, String caption) {
        int width = (int) Math.round(length);
        return "<rect x=\"" + x + "\" y=\"" + y + "\" width=\"" + width + "\" height=\"15\" rx=\"2\" fill=\"" + colour
                + "\"/>\n" + text(x + width + 6, y + 12, "start", caption);
    }

    private static String text(int x, int y, String anchor, String text) {
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
        return "<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\">" + escaped + "</text>\n";
    }
}
