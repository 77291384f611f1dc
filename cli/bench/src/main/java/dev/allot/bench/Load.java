package dev.allot.bench;

/**
 * How hard and how long to push.
 *
 * @param arrivalsPerSecond a fixed schedule, or 0 for a new request as soon as the last is answered
 * @param leadSeconds pushed before {@code seconds}; their successes do not count
 * @param enough the number of successes that ends the run early, or 0
 */
record Load(int connections, int seconds, int arrivalsPerSecond, int leadSeconds, int enough) {
    static final int USUAL_CONNECTIONS = 64;

    static Load full(int seconds) {
        return over(USUAL_CONNECTIONS, seconds);
    }

    static Load over(int connections, int seconds) {
        return paced(connections, seconds, 0);
    }

    static Load paced(int connections, int seconds, int arrivalsPerSecond) {
        return new Load(connections, seconds, arrivalsPerSecond, 0, 0);
    }

    Load afterLead(int lead) {
        return new Load(connections, seconds, arrivalsPerSecond, lead, enough);
    }

    Load until(int successes) {
        return new Load(connections, seconds, arrivalsPerSecond, leadSeconds, successes);
    }
}
