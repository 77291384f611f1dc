package dev.allot.kernel;

/** Names one row to lock. */
public record LockKey(LockTable<?> table, String name) {}
