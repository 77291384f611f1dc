package dev.allot.waitlist.internal;

import dev.allot.waitlist.Order;
import dev.allot.waitlist.Parties;
import dev.allot.waitlist.Settings;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * All that the stored form of a line depends on. When it changes, the line is rewritten.
 *
 * @param drawStep tickets before it are in drawn order; 0 if none is
 */
record Arrangement(boolean byPriority, String seed, long drawStep, boolean skips) {
    /** Less any priority, this is still positive and sorts after every drawn place. */
    private static final long PLAIN_RANK = 1L << 62;

    static Arrangement of(Settings settings, @Nullable Lottery lottery) {
        boolean skips = settings.parties() == Parties.SKIP;
        if (settings.order() == Order.LOTTERY && lottery != null && lottery.isDrawn()) {
            return new Arrangement(false, lottery.seed(), lottery.step(), skips);
        }
        return new Arrangement(settings.order() == Order.PRIORITY, "", 0, skips);
    }

    boolean isDrawn(Party party) {
        return party.ticket() < drawStep;
    }

    /** The twin of the SQL function {@code place}. */
    Place placeOf(Party party) {
        if (isDrawn(party)) {
            byte[] lot = Lottery.lot(seed, party.member());
            return new Place(
                    ByteBuffer.allocate(1 + lot.length).put((byte) 0).put(lot).array());
        }
        return undrawn(party.priority(), party.ticket());
    }

    /** Where a newcomer would stand, among the parties that had joined by a step. */
    Place placeAfter(long step, long priority) {
        return undrawn(priority, step + 1);
    }

    private Place undrawn(long priority, long ticket) {
        long rank = byPriority ? PLAIN_RANK - priority : PLAIN_RANK;
        return new Place(ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(rank)
                .putLong(ticket)
                .array());
    }
}
