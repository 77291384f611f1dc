package dev.allot.bench;

import java.util.Optional;

/** The answers of one checked run, and those that a {@link Crowd} got meanwhile. */
record Sample(Wrk.Result own, Optional<Wrk.Result> others) {}
