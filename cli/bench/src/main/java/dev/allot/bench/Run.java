package dev.allot.bench;

import java.time.Duration;

/**
 * One checked run of Allot.
 *
 * @param steps how many succeeded: one a request, but for bulk calls
 * @param cpu what the servers used
 * @param backlog events that were committed and not yet relayed when the load ended
 * @param catchUp how long the relay then needed
 */
record Run(Wrk.Result load, long steps, double meanBatch, Usage.Cpu cpu, long backlog, Duration catchUp) {
    double rate() {
        return steps / load.seconds();
    }

    double microsPerStep(double cpuSeconds) {
        return cpuSeconds * 1e6 / steps;
    }
}
