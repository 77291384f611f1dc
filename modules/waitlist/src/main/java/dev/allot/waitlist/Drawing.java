package dev.allot.waitlist;

import java.time.Instant;

/** A lottery that has been drawn. */
public record Drawing(String list, String seed, String seedHash, long entrants, Instant drawnAt) {}
