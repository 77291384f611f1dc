package dev.allot.bench;

/** What every section works with. */
record Session(Options options, Testbed testbed, Meter meter, Report report, Progress progress) {}
