package dev.allot.matching.internal;

import java.util.List;

/** How much of tickets' profiles is read at once. A count alone bounds little: one profile may have 64 KB. */
enum ProfileBudget {
    BATCH(4 << 20),

    /** Many pages may be read side by side. */
    PAGE(1 << 20);

    final long bytes;

    ProfileBudget(long bytes) {
        this.bytes = bytes;
    }

    /** The limit for reading things of these sizes in order: {@code most} if all fit, and at least 1. */
    int limit(List<Long> sizes, int most) {
        long total = 0;
        for (int index = 0; index < sizes.size(); index++) {
            total += sizes.get(index);
            if (total > bytes) {
                return Math.max(1, Math.min(index, most));
            }
        }
        return most;
    }
}
