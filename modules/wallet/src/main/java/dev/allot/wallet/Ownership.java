package dev.allot.wallet;

import org.jspecify.annotations.Nullable;

/**
 * An item that a wallet has unlocked.
 *
 * @param transaction null if the item was free
 */
public record Ownership(String item, long price, @Nullable String transaction) {}
