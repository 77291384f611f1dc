package dev.allot.waitlist;

/**
 * Someone who took part in a draw.
 *
 * @param lot the SHA-256 of {@code SEED:MEMBER}; the lowest comes first
 */
public record Entrant(long position, String member, String lot) {}
