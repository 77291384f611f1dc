package dev.allot.codes.internal;

/**
 * Every batch owns a block of ids and numbers its codes without gaps. So ids sort in import order, the next codes to
 * hand out are known without a search, and voiding a batch touches none of its codes. The SQL repeats the block size.
 */
public final class CodeIds {
    private static final long BLOCK = 100_000_000;

    private CodeIds() {}

    /** The id of a batch's nth code, counted from 1. */
    public static long of(long batch, long nth) {
        return batch * BLOCK + nth;
    }

    public static long batchOf(long id) {
        return id / BLOCK;
    }
}
