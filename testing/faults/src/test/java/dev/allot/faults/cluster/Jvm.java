package dev.allot.faults.cluster;

import java.nio.file.Path;

/** How the suite starts Java processes. */
final class Jvm {
    static final String COMMAND =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    /** They are killed before the optimising compiler has paid for itself. */
    static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private Jvm() {}
}
