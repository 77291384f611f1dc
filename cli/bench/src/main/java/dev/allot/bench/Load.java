package dev.allot.bench;

/**
 * How hard and how long to push.
 *
 * @param arrivalsPerSecond a fixed schedule, or 0 for a new request as soon as the last is answered
 */
record Load(int connections, int seconds, int arrivalsPerSecond) {
    static final int USUAL_CONNECTIONS = 64;

    static Load full(int seconds) {
        return over(USUAL_CONNECTIONS, seconds);
    }

    static Load over(int connections, int seconds) {
        return new Load(connections, seconds, 0);
    }
}
