package dev.allot.faults.load;

/** A step and the answer that settled it. */
public record Operation(Step step, Result result) {}
