package dev.allot.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ReportTest {
    @Test
    void aMedianIsTheMiddleRunOrTheMeanOfTheTwo() {
        assertThat(Figures.median(List.of(9.0, 1.0, 2.0), Double::doubleValue)).isEqualTo(2);
        assertThat(Figures.median(List.of(9.0, 1.0, 2.0, 4.0), Double::doubleValue))
                .isEqualTo(3);
    }

    @Test
    void aPercentileIsBySampleRank() {
        assertThat(Figures.percentile(IntStream.rangeClosed(1, 200).asDoubleStream(), 99))
                .isEqualTo(198);
        assertThat(Figures.percentile(DoubleStream.of(7), 99)).isEqualTo(7);
    }

    @Test
    void aMissIsShownAsAMissAndEmptyTablesAreLeftOut() {
        Report report = new Report();
        report.note("On a laptop.");
        report.judge("a|b", "4 ms", "3 ms", false);

        assertThat(report.markdown()).isEqualTo("""
                On a laptop.

                ### Latency, scale and footprint

                | Measure | Figure | Target | Result     |
                | ------- | ------ | ------ | ---------- |
                | a\\|b    | 4 ms   | 3 ms   | **missed** |
                """);
    }

    @Test
    void theChartIsXmlWithBarsInProportion() throws Exception {
        Chart chart = new Chart();
        chart.add("Join <one> & more", 4_000, 1_000);

        NodeList bars = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(chart.svg().getBytes(StandardCharsets.UTF_8)))
                .getElementsByTagName("rect");

        assertThat(((Element) bars.item(bars.getLength() - 2)).getAttribute("width"))
                .isEqualTo("440");
        assertThat(((Element) bars.item(bars.getLength() - 1)).getAttribute("width"))
                .isEqualTo("110");
        assertThat(chart.svg()).contains("4,000 (4.00×)");
    }
}
