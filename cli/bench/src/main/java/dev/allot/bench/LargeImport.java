package dev.allot.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** A large import against COPY of the same rows into a table with the same indexes. Claims go on during both. */
final class LargeImport {
    /** Feeds the claims that run meanwhile, for longer than an import may take. */
    private static final int STOCK = 50_000;

    private static final Duration BETWEEN_CLAIMS = Duration.ofMillis(50);
    /** A claim that takes longer was held up by the import. */
    private static final int STALL_MILLIS = 1_000;

    private record Timed(double seconds, List<Double> claimMillis) {}

    private final Session session;
    private final Testbed testbed;

    LargeImport(Session session) {
        this.session = session;
        this.testbed = session.testbed();
    }

    void measure() {
        int codes = session.options().codes;
        testbed.empty();
        String pool = CodeFile.fillPool(testbed, "large", STOCK);
        Path file = CodeFile.write(testbed.scratch(), STOCK, codes);
        session.progress().say("importing " + Figures.whole(codes) + " codes");
        Timed imported = whileClaiming(pool, () -> testbed.admin().upload(pool + "/imports", file));
        long total = testbed.admin().get(pool).required("total").asLong();
        if (total != STOCK + codes) {
            throw new BenchFailure("The pool has " + total + " codes, not " + (STOCK + codes) + ".");
        }
        session.progress().say("imported in " + Figures.tenths(imported.seconds()) + " s; now COPY");
        Path rows = testbed.scratch().resolve("codes.copy");
        testbed.storage().prepareCodeCopy(STOCK, rows);
        Timed copied = whileClaiming(pool, () -> testbed.storage().copyCodes(rows));
        testbed.checkInvariants();

        double ratio = imported.seconds() / copied.seconds();
        session.report()
                .judge(
                        "An import of " + Figures.whole(codes) + " codes, against `COPY` with the same indexes",
                        Figures.times(ratio) + " (" + Figures.tenths(imported.seconds()) + " and "
                                + Figures.tenths(copied.seconds()) + " s)",
                        "at most " + Figures.times(2),
                        ratio <= 2);
        double slowest = Collections.max(imported.claimMillis());
        session.report()
                .judge(
                        "Claims on that pool during the import",
                        imported.claimMillis().size() + " claims, p50 "
                                + Figures.tenths(Figures.median(imported.claimMillis(), Double::doubleValue))
                                + " ms, slowest " + Figures.whole(slowest) + " ms",
                        "none over 1 s",
                        slowest <= STALL_MILLIS);
    }

    private Timed whileClaiming(String pool, Runnable loading) {
        testbed.storage().execute("CHECKPOINT");
        Task<Double> millis = new Task<>("Loading codes", () -> Figures.millisOf(loading));
        List<Double> claims = new ArrayList<>();
        do {
            claims.add(Figures.millisOf(
                    () -> testbed.app().send("POST", pool + "/claims", "{'member':'" + UUID.randomUUID() + "'}")));
            LockSupport.parkNanos(BETWEEN_CLAIMS.toNanos());
        } while (!millis.isDone());
        return new Timed(millis.result() / 1_000, claims);
    }
}
