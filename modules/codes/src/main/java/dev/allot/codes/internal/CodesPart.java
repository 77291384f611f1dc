package dev.allot.codes.internal;

import dev.allot.codes.Claim;
import dev.allot.codes.Claimed;
import dev.allot.codes.Code;
import dev.allot.codes.ConfigurePool;
import dev.allot.codes.Pool;
import dev.allot.codes.Redeem;
import dev.allot.codes.VoidBatch;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Part;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Writes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of code pools, over one write batch's state. */
public final class CodesPart implements Part {
    private final Batch batch;
    private final LockedPools pools;
    private final CodeBatches batches;
    private final LoadedCodes codes;
    private final CodesEvents events;

    private CodesPart(Batch batch) {
        this.batch = batch;
        pools = new LockedPools(batch);
        batches = new CodeBatches(batch.sql());
        codes = new LoadedCodes(batch, batches);
        events = new CodesEvents(batch);
    }

    public static CodesPart of(Batch batch) {
        return batch.part(CodesPart.class, CodesPart::new);
    }

    public Outcome<Pool> configure(ConfigurePool change) {
        PoolState existing = pools.find(change.pool());
        if (existing == null && !change.create()) {
            return Outcome.refused(PoolState.notFound(change.pool()));
        }
        PoolState pool = existing == null ? pools.create(change.pool()) : existing;
        Settings settings = pool.settings().with(change);
        String fixed = pool.settings().fixedDifference(settings);
        if (fixed != null && pool.counts().total() > 0) {
            return Outcome.refused("setting-fixed", fixed + " cannot change once the pool has codes.");
        }
        Pool view = update(pool, pool.with(settings)).view();
        return existing == null ? Outcome.created(view) : Outcome.changed(view);
    }

    public Outcome<Claimed> claim(Claim claim) {
        PoolState pool = pools.find(claim.pool());
        if (pool == null) {
            return Outcome.refused(PoolState.notFound(claim.pool()));
        }
        String member = claim.member();
        StoredCode first = claim.reference() == null ? null : codes.byReference(pool, claim.reference());
        if (first != null) {
            return first.held().member().equals(member)
                    ? Outcome.repeated(new Claimed(first.text(), member))
                    : Outcome.refused("reference-reused", "This reference was used for another member's claim.");
        }
        StoredCode latest = latestOf(pool, member);
        if (latest != null && Objects.equals(pool.settings().perMember(), 1L)) {
            return Outcome.repeated(new Claimed(latest.text(), member));
        }
        if (pool.settings().hasExpired(batch.now())) {
            return expired(pool);
        }
        if (isAtLimit(pool, latest)) {
            return memberLimit(pool);
        }
        if (pool.counts().available() == 0) {
            return Outcome.refused("pool-empty", "The pool has no free code.");
        }
        StoredCode code = codes.nextFree(pool);
        assign(pool, code, member, claim.reference());
        update(pool, pool.with(pool.counts().afterClaim()).withCursor(code.id()));
        return Outcome.created(new Claimed(code.text(), member));
    }

    public Outcome<Code> redeem(Redeem redeem) {
        PoolState pool = pools.find(redeem.pool());
        if (pool == null) {
            return Outcome.refused(PoolState.notFound(redeem.pool()));
        }
        StoredCode code = codes.byCode(pool, redeem.code());
        if (code == null) {
            return Outcome.refused(Problem.of(404, "not-found", "The pool has no such code."));
        }
        StoredCode.Holding holding = code.holding();
        if (holding != null && holding.redeemedAt() != null) {
            return Outcome.refused("already-redeemed", "The code was redeemed at " + holding.redeemedAt() + ".");
        }
        if (holding != null && !holding.member().equals(redeem.member())) {
            return Outcome.refused("not-claimant", "Another member has claimed the code.");
        }
        if (pool.settings().hasExpired(batch.now())) {
            return expired(pool);
        }
        if (holding == null && isAtLimit(pool, latestOf(pool, redeem.member()))) {
            return memberLimit(pool);
        }
        StoredCode claimed = holding == null ? assign(pool, code, redeem.member(), null) : code;
        Counts counts = holding == null ? pool.counts().afterClaim() : pool.counts();
        StoredCode redeemed = codes.redeem(claimed, batch.now());
        events.redeemed(pool, redeemed.held());
        update(pool, pool.with(counts.afterRedemption()));
        return Outcome.created(redeemed.view(pool.name()));
    }

    public Outcome<Void> voidBatch(VoidBatch command) {
        PoolState pool = pools.find(command.pool());
        if (pool == null) {
            return Outcome.refused(PoolState.notFound(command.pool()));
        }
        CodeBatches.Stored stored = batches.find(pool, command.id()).orElse(null);
        if (stored == null) {
            return Outcome.refused(Problem.notFound("batch", command.id()));
        }
        if (stored.voided()) {
            return Outcome.alreadyGone();
        }
        long last = CodeIds.of(stored.id(), stored.size());
        long passed = Math.min(last, Math.max(pool.cursor(), CodeIds.of(stored.id(), 0)));
        long free = last - passed - batches.storedClaimsBetween(passed, last) - codes.newClaimsBetween(passed, last);
        // Claims never ask whether the cursor's own batch is void, so the cursor must leave it now.
        long cursor = CodeIds.batchOf(pool.cursor()) == stored.id() ? last : pool.cursor();
        batches.markVoided(pool, stored.id());
        events.voided(pool, stored.id(), free);
        update(pool, pool.with(pool.counts().plusAvailable(-free)).withCursor(cursor));
        return Outcome.removed();
    }

    /**
     * Makes the codes that this transaction has copied part of the pool.
     *
     * @param loaded the pool as it was when the copying began
     * @return why it cannot, or null if it has
     */
    public @Nullable Problem publish(PoolState loaded, long id, CodeBatchKind kind, long size) {
        PoolState pool = Objects.requireNonNull(pools.find(loaded.name()), "pools are never deleted");
        if (pool.settings().caseSensitive() != loaded.settings().caseSensitive()) {
            return Problem.busy("caseSensitive changed while the codes were being added. Send them again.");
        }
        batches.publish(pool, id, kind, size, batch.actor());
        if (size > 0) {
            events.added(pool, kind, id, size);
        }
        pools.put(pool.with(pool.counts().plusAvailable(size)));
        return null;
    }

    @Override
    public void write(Writes writes) {
        pools.write(writes);
        batches.write(writes, batch.now());
        codes.write(writes, batch.now());
    }

    private @Nullable StoredCode latestOf(PoolState pool, String member) {
        return pool.settings().perMember() == null ? null : codes.latestOf(pool, member);
    }

    private StoredCode assign(PoolState pool, StoredCode code, String member, @Nullable String reference) {
        Long nth = pool.settings().perMember() == null ? null : countUpTo(latestOf(pool, member)) + 1;
        StoredCode.Holding holding = new StoredCode.Holding(member, reference, nth, batch.now(), null);
        events.claimed(pool, holding);
        return codes.claim(pool, code, holding);
    }

    /** A pool that has never had codes is not running low. */
    private PoolState update(PoolState before, PoolState after) {
        if (after.isLow() && !before.isLow() && before.counts().total() > 0) {
            events.lowStock(after);
        }
        pools.put(after);
        return after;
    }

    private static boolean isAtLimit(PoolState pool, @Nullable StoredCode latest) {
        Long limit = pool.settings().perMember();
        return limit != null && countUpTo(latest) >= limit;
    }

    private static long countUpTo(@Nullable StoredCode latest) {
        return latest == null ? 0 : Objects.requireNonNull(latest.held().nth());
    }

    private static <R> Outcome<R> expired(PoolState pool) {
        return Outcome.refused(
                "expired", "The pool's codes expired at " + pool.settings().expiresAt() + ".");
    }

    private static <R> Outcome<R> memberLimit(PoolState pool) {
        return Outcome.refused(
                "member-limit", "A member may hold " + pool.settings().perMember() + " of this pool's codes.");
    }
}
