package dev.allot.codes.internal.stock;

import dev.allot.codes.internal.CodeBatchKind;
import dev.allot.codes.internal.PoolState;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Sql;

/** A source of new codes. */
public interface Supply {
    /** How many codes were copied, and what the caller is told once they are published. */
    record Filled(long size, Outcome<Object> outcome) {}

    CodeBatchKind kind();

    /** Copies the codes into the batch's block of ids. The caller holds the pool's stock lock. */
    Filled fill(Sql sql, PoolState pool, long batch);
}
