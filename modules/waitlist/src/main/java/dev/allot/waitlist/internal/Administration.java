package dev.allot.waitlist.internal;

import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import dev.allot.waitlist.Define;
import dev.allot.waitlist.Drawing;
import dev.allot.waitlist.Order;
import dev.allot.waitlist.Settings;
import dev.allot.waitlist.Waitlist;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.UnaryOperator;

/** The rules of changing settings and of drawing. */
public final class Administration {
    /** Promotions commit with their cause, so one transaction holds them all in memory. */
    static final long MAX_PROMOTIONS = 120_000;

    private Administration() {}

    public static Outcome<Waitlist> define(Desk desk, Define define) {
        if (desk.find(define.list()) != null) {
            return desk.on(define.list(), list -> configure(desk, list, define.settings()));
        }
        OpenList list = desk.create(define.list());
        list.configure(define.settings());
        return Outcome.created(list.state().view(desk.batch().now()));
    }

    public static Outcome<Waitlist> amend(Desk desk, OpenList list, UnaryOperator<Settings> change) {
        Settings next;
        try {
            next = change.apply(list.settings());
        } catch (ProblemException invalid) {
            return Outcome.refused(invalid.problem());
        }
        return configure(desk, list, next);
    }

    public static Outcome<Drawing> draw(Desk desk, OpenList list) {
        Lottery lottery = list.lottery();
        if (lottery != null && lottery.isDrawn()) {
            return Outcome.repeated(lottery.drawing(list.name()));
        }
        if (list.settings().order() != Order.LOTTERY) {
            return Outcome.refused(
                    "not-a-lottery", "The list is in " + list.settings().order() + " order.");
        }
        Instant now = desk.batch().now();
        if (promotesTooMany(list, Rules.seatsToGive(list.settings(), true, list.taken(), now))) {
            return tooMany();
        }
        Drawing drawing = list.draw(now.truncatedTo(ChronoUnit.MICROS)).drawing(list.name());
        desk.seating().settle(list);
        return Outcome.changed(drawing);
    }

    private static Outcome<Waitlist> configure(Desk desk, OpenList list, Settings next) {
        Instant now = desk.batch().now();
        if (promotesTooMany(list, Rules.seatsToGive(next, list.isDrawn(), list.taken(), now))) {
            return tooMany();
        }
        list.configure(next);
        desk.seating().settle(list);
        return Outcome.changed(list.state().view(now));
    }

    private static boolean promotesTooMany(OpenList list, long seatsToGive) {
        return Math.min(seatsToGive, list.line().size()) > MAX_PROMOTIONS;
    }

    private static <R> Outcome<R> tooMany() {
        return Outcome.refused(Problem.tooLarge("One request promotes at most " + MAX_PROMOTIONS
                + " entries. Start with a lower capacity and raise it in steps."));
    }
}
