package dev.allot.bench;

/** What a workload's requests do. */
enum Job {
    JOIN,
    UNLOCK,
    TRANSFER,
    BULK_TRANSFER,
    CLAIM,
    MATCH,
    NOTHING;

    int stepsPerRequest() {
        return this == BULK_TRANSFER ? 100 : 1;
    }
}
