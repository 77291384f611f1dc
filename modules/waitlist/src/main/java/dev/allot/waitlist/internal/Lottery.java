package dev.allot.waitlist.internal;

import dev.allot.kernel.Sha256;
import dev.allot.waitlist.Drawing;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list's one lottery. The seed is fixed when the list first becomes a lottery, and stays through later changes of
 * order, so that no operator can try for a better one.
 *
 * @param step that of the draw, or 0 before it
 */
record Lottery(String seed, @Nullable Instant drawnAt, long step, long entrants) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SEED_BYTES = 32;

    static Lottery fresh() {
        byte[] seed = new byte[SEED_BYTES];
        RANDOM.nextBytes(seed);
        return new Lottery(HexFormat.of().formatHex(seed), null, 0, 0);
    }

    static byte[] lot(String seed, String member) {
        return Sha256.of(seed + ':' + member);
    }

    boolean isDrawn() {
        return drawnAt != null;
    }

    String seedHash() {
        return HexFormat.of().formatHex(Sha256.of(seed));
    }

    Drawing drawing(String list) {
        return new Drawing(list, seed, seedHash(), entrants, Objects.requireNonNull(drawnAt));
    }
}
