package dev.allot.matching;

import java.time.Duration;

/**
 * A queue's settings and length.
 *
 * @param id the queue's name
 */
public record MatchQueue(
        String id,
        int size,
        Duration ticketTtl,
        Duration matchTtl,
        int avoidLast,
        Duration avoidFor,
        boolean selfService,
        long waiting) {}
