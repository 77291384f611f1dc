package dev.allot.access;

import org.jspecify.annotations.Nullable;

/**
 * An authenticated client.
 *
 * @param name the API key's name, or the member's
 * @param role null for a member
 */
public record Caller(String name, @Nullable Role role) {

    public static Caller member(String name) {
        return new Caller(name, null);
    }

    public boolean isMember() {
        return role == null;
    }

    public boolean has(Role needed) {
        return role != null && role.includes(needed);
    }

    /** How histories and the audit log name this caller. */
    public String actor() {
        return isMember() ? "member:" + name : name;
    }

    /** Keeps callers' idempotency keys apart, even where a member and an API key share a name. */
    public String scope() {
        return (isMember() ? "member:" : "key:") + name;
    }
}
