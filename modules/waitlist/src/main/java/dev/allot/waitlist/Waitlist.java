package dev.allot.waitlist;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A list: its settings and how it stands.
 *
 * @param taken seats, confirmed or offered
 * @param waiting entries, whatever their size
 * @param stalled null when nobody waits
 * @param seedHash the SHA-256 of a lottery's seed
 * @param seed null until the draw
 */
public record Waitlist(
        String id,
        long capacity,
        Order order,
        Parties parties,
        @Nullable Duration offerTtl,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt,
        @Nullable Long maxWaiting,
        boolean paused,
        @Nullable Price price,
        boolean selfService,
        long taken,
        long waiting,
        @Nullable Stall stalled,
        @Nullable String seedHash,
        @Nullable String seed,
        @Nullable Instant drawnAt) {}
