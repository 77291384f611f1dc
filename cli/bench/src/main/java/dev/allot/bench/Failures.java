package dev.allot.bench;

/** What one client costs the others by resending, without pause, a request that can never succeed. */
final class Failures {
    private static final Target TARGET = Target.atLeast(0.7);
    private static final String HALL = "hall";
    private static final int PARTY = 200_000;
    /** More than the 120,000 that one request may promote. */
    private static final int WAITERS = 125_000;

    private final Session session;
    private final Load full;

    Failures(Session session) {
        this.session = session;
        this.full = Load.full(session.options().seconds);
    }

    void measure() {
        new Contrast(session)
                .measure(
                        new Contrast.Row(
                                "Joins beside a client that resends a join that fails in the database",
                                TARGET,
                                this::besideFailingJoin),
                        new Contrast.Row(
                                "Joins beside a client that resends a leave that would promote over 120,000",
                                TARGET,
                                this::besideHugeLeave));
    }

    private Sample besideFailingJoin() {
        Stage stage = session.meter().stage(Workload.JOIN_ONE, full);
        Template join = new Template("PUT", stage.entry(Storage.REJECTED_MEMBER), "{}", 500);
        return session.testbed().storage().rejectingMember(() -> beside("a failing join", stage, join));
    }

    /** A leave, since new settings that would promote as many are refused from the list's counters alone. */
    private Sample besideHugeLeave() {
        Stage stage = session.meter().stage(Workload.JOIN_ONE, full);
        Testbed testbed = session.testbed();
        String list = "/v1/waitlists/" + HALL;
        String party = list + "/entries/party";
        testbed.admin().send("PUT", list, "{'capacity':" + PARTY + "}");
        testbed.admin().send("PUT", party, "{'seats':" + PARTY + "}");
        testbed.storage().addWaiters(HALL, 0, WAITERS);
        testbed.storage().execute("CHECKPOINT");
        Sample sample = beside("a huge leave", stage, new Template("DELETE", party, "", 413));
        long waiting = testbed.admin().get(list).required("waiting").asLong();
        if (waiting != WAITERS) {
            throw new BenchFailure("A refused leave left " + waiting + " of " + WAITERS + " waiting.");
        }
        return sample;
    }

    private Sample beside(String label, Stage stage, Template request) {
        Sample sample = session.meter().beside(label, stage, full, Crowd.withoutPause(1, request, 1));
        Wrk.Result answers = sample.others().orElseThrow();
        if (answers.succeeded() == 0 && !answers.firstFailure().isEmpty()) {
            throw new BenchFailure(
                    "Expected " + request.success() + " for " + label + ", and got " + answers.firstFailure());
        }
        return sample;
    }
}
