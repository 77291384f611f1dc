package dev.allot.kernel;

/** A JPA entity that commands lock. It must map a numeric {@code id} and a unique {@code name}. */
public interface LockedRow {
    String name();
}
