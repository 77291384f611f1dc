package dev.allot.web.event;

import dev.allot.access.Caller;
import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import java.util.HashMap;
import java.util.Map;

/** Counts a node's open streams, in all and by member. */
final class StreamLimits {
    private static final int MAX_PER_MEMBER = 16;

    private final int capacity;
    private final Map<Caller, Integer> byCaller = new HashMap<>();
    private int open;

    StreamLimits(int capacity) {
        this.capacity = capacity;
    }

    /** @throws ProblemException {@code busy} if there is no room for another stream of this caller */
    synchronized void take(Caller caller) {
        if (open >= capacity) {
            throw Problem.busy("This node has its limit of " + capacity + " streams open.")
                    .exception();
        }
        if (caller.isMember() && byCaller.getOrDefault(caller, 0) >= MAX_PER_MEMBER) {
            throw Problem.busy("A member may have " + MAX_PER_MEMBER + " streams open.")
                    .exception();
        }
        open++;
        byCaller.merge(caller, 1, Integer::sum);
    }

    synchronized void release(Caller caller) {
        open--;
        byCaller.computeIfPresent(caller, (key, count) -> count == 1 ? null : count - 1);
    }
}
