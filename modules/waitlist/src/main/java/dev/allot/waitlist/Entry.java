package dev.allot.waitlist;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A member's entry on a list.
 *
 * @param position from 1 while waiting, otherwise null
 * @param wallet the one that paid, if the list had a price
 * @param transaction that payment
 */
public record Entry(
        String list,
        String member,
        Status status,
        long seats,
        @Nullable Long position,
        long priority,
        Instant joinedAt,
        @Nullable Instant offerExpiresAt,
        @Nullable String replaces,
        @Nullable String wallet,
        @Nullable String transaction) {}
