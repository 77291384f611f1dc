package dev.allot.codes;

/** Why a line of a file was not imported. The reason never quotes the code. */
public record LineProblem(long line, String reason) {}
