package dev.allot.wallet;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.wallet.internal.WalletLookups;
import dev.allot.wallet.internal.WalletPart;
import dev.allot.wallet.internal.WalletRow;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets funds aside until they are captured or released, or the hold expires. */
public record PlaceHold(
        String wallet,
        long amount,
        Duration ttl,
        @Nullable String reference,
        @Nullable String note) implements Command<PlaceHold.Placed> {
    public static final Duration DEFAULT_TTL = Duration.ofMinutes(15);

    /** The facts of a hold that never change, so that a repeat gets the same answer. */
    public record Placed(String id, long amount, Instant expiresAt) {}

    public PlaceHold {
        Check.name("wallet", wallet);
        Check.amount("amount", amount);
        ttl = Check.duration("ttl", ttl).truncatedTo(ChronoUnit.MICROS);
        Check.optionalName("reference", reference);
        Check.note("note", note);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(WalletRow.TABLE.key(wallet));
    }

    @Override
    public void prepare(Batch batch) {
        WalletLookups.wantNewHold(batch, wallet, reference);
    }

    @Override
    public Outcome<Placed> decide(Batch batch) {
        return WalletPart.of(batch).holds().place(this);
    }
}
