package dev.allot.codes.internal;

import dev.allot.events.Event;
import dev.allot.events.Outbox;
import dev.allot.kernel.Batch;
import org.jspecify.annotations.Nullable;

/** The events of code pools. The subject is the member, or else the pool's path, which no member is called. */
final class CodesEvents {
    private record OfMember(
            String pool, String member, @Nullable String reference) {}

    private record OfBatch(String pool, String batch, long count) {}

    private record LowStock(
            String pool, long available, @Nullable Long lowStock) {}

    private final Batch batch;

    CodesEvents(Batch batch) {
        this.batch = batch;
    }

    void claimed(PoolState pool, StoredCode.Holding claim) {
        add("allot.codes.claimed", pool, claim.member(), new OfMember(pool.name(), claim.member(), claim.reference()));
    }

    void redeemed(PoolState pool, StoredCode.Holding claim) {
        add("allot.codes.redeemed", pool, claim.member(), new OfMember(pool.name(), claim.member(), claim.reference()));
    }

    void added(PoolState pool, CodeBatchKind kind, long id, long count) {
        String type = kind == CodeBatchKind.IMPORT ? "allot.codes.imported" : "allot.codes.generated";
        add(type, pool, path(pool), new OfBatch(pool.name(), Long.toString(id), count));
    }

    void voided(PoolState pool, long id, long count) {
        add("allot.codes.voided", pool, path(pool), new OfBatch(pool.name(), Long.toString(id), count));
    }

    void lowStock(PoolState pool) {
        LowStock data = new LowStock(
                pool.name(), pool.counts().available(), pool.settings().lowStock());
        add("allot.codes.low-stock", pool, path(pool), data);
    }

    private void add(String type, PoolState pool, String subject, Object data) {
        Outbox.of(batch).add(type, path(pool), subject, data);
    }

    private static String path(PoolState pool) {
        return Event.source("code-pools", pool.name());
    }
}
