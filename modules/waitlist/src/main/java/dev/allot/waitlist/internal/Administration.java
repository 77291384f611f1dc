package dev.allot.waitlist.internal;

import dev.allot.kernel.Outcome;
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
    private Administration() {}

    public static Outcome<Waitlist> define(WaitlistPart part, Define define) {
        if (part.find(define.list()) != null) {
            return part.on(define.list(), list -> configure(part, list, define.settings()));
        }
        LockedList list = part.create(define.list());
        list.configure(define.settings());
        return Outcome.created(list.state().view(part.batch().now()));
    }

    public static Outcome<Waitlist> amend(WaitlistPart part, LockedList list, UnaryOperator<Settings> change) {
        Settings next;
        try {
            next = change.apply(list.settings());
        } catch (ProblemException invalid) {
            return Outcome.refused(invalid.problem());
        }
        return configure(part, list, next);
    }

    public static Outcome<Drawing> draw(WaitlistPart part, LockedList list) {
        Lottery lottery = list.lottery();
        if (lottery != null && lottery.isDrawn()) {
            return Outcome.repeated(lottery.drawing(list.name()));
        }
        if (list.settings().order() != Order.LOTTERY) {
            return Outcome.refused(
                    "not-a-lottery", "The list is in " + list.settings().order() + " order.");
        }
        Instant now = part.batch().now();
        if (PromotionLimit.mayBeExceeded(list, Rules.seatsToGive(list.settings(), true, list.taken(), now))) {
            return Outcome.refused(PromotionLimit.EXCEEDED);
        }
        Drawing drawing = list.draw(now.truncatedTo(ChronoUnit.MICROS)).drawing(list.name());
        part.seating().settle(list);
        return Outcome.changed(drawing);
    }

    private static Outcome<Waitlist> configure(WaitlistPart part, LockedList list, Settings next) {
        Instant now = part.batch().now();
        if (PromotionLimit.mayBeExceeded(list, Rules.seatsToGive(next, list.isDrawn(), list.taken(), now))) {
            return Outcome.refused(PromotionLimit.EXCEEDED);
        }
        list.configure(next);
        part.seating().settle(list);
        return Outcome.changed(list.state().view(now));
    }
}
