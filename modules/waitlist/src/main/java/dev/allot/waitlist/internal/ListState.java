package dev.allot.waitlist.internal;

import dev.allot.waitlist.Order;
import dev.allot.waitlist.Settings;
import dev.allot.waitlist.Waitlist;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A list's row as values. The migration says what the counters and cursors mean. */
record ListState(
        long id,
        String name,
        Settings settings,
        @Nullable Lottery lottery,
        long taken,
        long excess,
        long waiting,
        long steps,
        Place head,
        @Nullable Instant nextExpiry) {
    static ListState empty(long id, String name) {
        return new ListState(id, name, Settings.ofCapacity(0), null, 0, 0, 0, 0, Place.START, null);
    }

    Arrangement arrangement() {
        return Arrangement.of(settings, lottery);
    }

    WaitlistLookups.Front front() {
        return new WaitlistLookups.Front(id, head);
    }

    WaitlistLookups.Spot spot(Place place) {
        return new WaitlistLookups.Spot(front(), place);
    }

    Waitlist view(Instant now) {
        Lottery drawn = lottery != null && lottery.isDrawn() ? lottery : null;
        boolean showsHash = drawn != null || settings.order() == Order.LOTTERY;
        return new Waitlist(
                name,
                settings.capacity(),
                settings.order(),
                settings.parties(),
                settings.offerTtl(),
                settings.opensAt(),
                settings.closesAt(),
                settings.maxWaiting(),
                settings.paused(),
                settings.price(),
                settings.selfService(),
                taken,
                waiting,
                waiting == 0 ? null : Rules.stall(settings, drawn != null, taken, now),
                lottery != null && showsHash ? lottery.seedHash() : null,
                drawn == null ? null : drawn.seed(),
                drawn == null ? null : drawn.drawnAt());
    }
}
