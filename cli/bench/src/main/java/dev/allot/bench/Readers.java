package dev.allot.bench;

/** What crowds that only read cost those who write. */
final class Readers {
    /** No measured join has an event of this type. */
    private static final String ABSENT_TYPE = "type=allot.waitlist.offer-expired";

    /** Fills the first page, and is too many for PostgreSQL to settle on plans for a tiny table. */
    private static final int SHORT_FEED = 10_000;

    private final Session session;
    private final Meter meter;
    private final Contrast contrast;
    private final Load full;

    Readers(Session session) {
        this.session = session;
        this.meter = session.meter();
        this.contrast = new Contrast(session);
        this.full = Load.full(session.options().seconds);
    }

    void measure() {
        contrast.measure(
                contrast.alone(Workload.POSITION, Target.atLeast(2)),
                new Contrast.Row(
                        "Joins while 2,000 connections read their position without pause",
                        Target.withReadsServed(0.4),
                        this::besidePositionReads),
                new Contrast.Row(
                        "Joins while 1,000 clients follow their own events once a second",
                        Target.atLeast(0.7),
                        () -> besidePolls("followers", "?subject=<turn>&after=<cursor>")),
                new Contrast.Row(
                        "Joins while 1,000 clients read an unfiltered page of 100 events once a second",
                        Target.NONE,
                        () -> besidePolls("whole pages", "")));
        onLongFeed();
    }

    /** They stand in the line that is being joined. */
    private Sample besidePositionReads() {
        Stage line = meter.stage(Workload.POSITION, full);
        Crowd crowd = Crowd.withoutPause(2_000, line.template(), line.workload().keys);
        return meter.beside("position reads", line.reusedFor(Workload.JOIN_ONE), full, crowd);
    }

    private Sample besidePolls(String label, String query) {
        return meter.beside(label, stageWithEvents(SHORT_FEED), full, Crowd.onceASecond(1_000, feed(query)));
    }

    /** The feed is stored once, so the plain joins run on it too. */
    private void onLongFeed() {
        int events = session.options().events;
        session.progress().say("storing " + Figures.whole(events) + " events");
        Stage stage = stageWithEvents(events);
        CatchUp catchUp = new CatchUp(session, stage);
        catchUp.measure("all of " + Figures.whole(events) + " events", "");
        catchUp.measure("a type that " + Figures.whole(events) + " events lack", ABSENT_TYPE);
        Crowd crowd = Crowd.withoutPause(60, feed("?" + ABSENT_TYPE), 1);
        contrast.measure(
                () -> meter.drive("plain", checkpointed(stage), full).rate(),
                new Contrast.Row(
                        "Joins while 60 clients ask a feed of " + Figures.whole(events)
                                + " events for a type that it lacks",
                        Target.withNoFailedWrite(0.5),
                        () -> meter.beside("an absent type", checkpointed(stage), full, crowd)));
    }

    private Stage stageWithEvents(int events) {
        Stage stage = meter.stage(Workload.JOIN_ONE, full);
        session.testbed().awaitRelay();
        session.testbed().storage().addEvents(events);
        return checkpointed(stage);
    }

    private Stage checkpointed(Stage stage) {
        session.testbed().storage().execute("CHECKPOINT");
        return stage;
    }

    private static Template feed(String query) {
        return new Template("GET", "/v1/events" + query, "", 200);
    }
}
