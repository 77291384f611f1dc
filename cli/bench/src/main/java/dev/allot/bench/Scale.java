package dev.allot.bench;

import java.util.List;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Whether one operation costs more on a large list, queue or pool. Lone calls alternate between small and large. */
final class Scale {
    private static final int SAMPLES = 400;
    private static final int SHORT_LINE = 10_000;
    private static final int SHORT_QUEUE = 1_000;
    private static final int GROWTH = 10;
    /** A prime that divides neither line's length: its multiples visit distinct members all along a line. */
    private static final int STRIDE = 7_919;

    /** Does one sample's work on the named list, queue or pool of that size, and returns the milliseconds that count. */
    private interface Probe {
        double millis(int size, int sample);
    }

    private final Session session;
    private final Api admin;
    private final Api app;

    Scale(Session session) {
        this.session = session;
        this.admin = session.testbed().admin();
        this.app = session.testbed().app();
    }

    void longLine() {
        seed(SHORT_LINE, "waiting members", size -> {
            admin.send("PUT", "/v1/waitlists/line" + size, "{'capacity':0}");
            admin.bulk(size, member -> "{'op':'waitlist.join','list':'line" + size + "','member':'m" + member + "'}");
        });
        String among = " with 100,000 waiting, against 10,000";
        doubleAtMost(
                "A position look-up" + among,
                SHORT_LINE,
                (size, sample) -> time("GET", entry(size, "m" + sample * STRIDE % size), ""));
        doubleAtMost("A join" + among, SHORT_LINE, (size, sample) -> time("PUT", entry(size, "late" + sample), "{}"));
        doubleAtMost(
                "A leave" + among,
                SHORT_LINE,
                (size, sample) -> time("DELETE", entry(size, "m" + sample * STRIDE % size), ""));
        session.testbed().checkInvariants();
    }

    void longQueue() {
        arrivals("want a value that it lacks", ticket -> "'attributes':{'team':'red'},'wants':{'team':['blue']}");
        // Everyone accepts only their own rating, and no two have the same.
        arrivals(
                "each want another range",
                ticket -> "'attributes':{'rating':" + ticket + "},'wants':{'rating':{'min':" + ticket + ",'max':"
                        + ticket + "}}");
    }

    private void arrivals(String why, IntFunction<String> fields) {
        seed(SHORT_QUEUE, "tickets", size -> {
            admin.send("PUT", "/v1/match-queues/queue" + size, "{'ticketTtl':'PT1H'}");
            admin.bulk(
                    size,
                    ticket -> "{'op':'matching.enter','queue':'queue" + size + "','member':'m" + ticket + "',"
                            + fields.apply(2 * ticket) + "}");
        });
        doubleAtMost("An arrival among 10,000 tickets that " + why + ", against 1,000", SHORT_QUEUE, (size, sample) -> {
            String ticket = "/v1/match-queues/queue" + size + "/tickets/late" + sample;
            double millis = time("PUT", ticket, "{" + fields.apply(2 * (sample * STRIDE % size) + 1) + "}");
            // Refused if the ticket was matched after all.
            app.send("DELETE", ticket, "");
            return millis;
        });
        session.testbed().checkInvariants();
    }

    void drainedPool() {
        int codes = session.options().rows;
        int left = codes / 100;
        session.testbed().empty();
        session.progress().say("draining a pool of " + Figures.whole(codes) + " codes");
        String full = CodeFile.fillPool(session.testbed(), "full", codes);
        String drained = CodeFile.fillPool(session.testbed(), "drained", codes);
        admin.bulk(codes - left, claim -> "{'op':'codes.claim','pool':'drained','member':'" + UUID.randomUUID() + "'}");
        session.testbed().awaitRelay();
        Pair millis = alternate(
                Math.min(SAMPLES, left),
                sample -> time("POST", full + "/claims", "{'member':'late" + sample + "'}"),
                sample -> time("POST", drained + "/claims", "{'member':'late" + sample + "'}"));
        judge("A claim on a 99% drained pool of " + Figures.whole(codes) + ", against a full one", millis, 1.25);
        session.testbed().checkInvariants();
    }

    private record Pair(double easy, double hard) {}

    private void seed(int small, String what, IntConsumer fill) {
        session.testbed().empty();
        session.progress()
                .say("storing " + Figures.whole(small) + " and " + Figures.whole(GROWTH * small) + " " + what);
        fill.accept(small);
        fill.accept(GROWTH * small);
        session.testbed().awaitRelay();
    }

    private void doubleAtMost(String measure, int small, Probe probe) {
        judge(
                measure,
                alternate(
                        SAMPLES, sample -> probe.millis(small, sample), sample -> probe.millis(GROWTH * small, sample)),
                2);
    }

    private static Pair alternate(int samples, IntFunction<Double> easy, IntFunction<Double> hard) {
        List<Pair> pairs = IntStream.range(0, samples)
                .mapToObj(sample -> new Pair(easy.apply(sample), hard.apply(sample)))
                .toList();
        return new Pair(Figures.median(pairs, Pair::easy), Figures.median(pairs, Pair::hard));
    }

    private void judge(String measure, Pair millis, double mostRatio) {
        double ratio = millis.hard() / millis.easy();
        String figure = Figures.times(ratio) + " (p50 " + Figures.hundredths(millis.hard()) + " and "
                + Figures.hundredths(millis.easy()) + " ms)";
        session.progress().say(measure + ": " + figure);
        session.report().judge(measure, figure, "at most " + Figures.times(mostRatio), ratio <= mostRatio);
    }

    private double time(String method, String path, String body) {
        return Figures.millisOf(() -> app.send(method, path, body));
    }

    private static String entry(int size, String member) {
        return "/v1/waitlists/line" + size + "/entries/" + member;
    }
}
