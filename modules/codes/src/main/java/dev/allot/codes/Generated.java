package dev.allot.codes;

/** The answer to a generation; {@code id} names its batch. */
public record Generated(String id, long generated) {}
