package dev.allot.web.http;

import dev.allot.access.Caller;
import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import java.util.HashMap;
import java.util.Map;

/** Counts the requests of one kind that a node holds open, in all and by member. */
public final class HeldRequests {
    /** So that one member's browser cannot take up a node's capacity. */
    private static final int MAX_PER_MEMBER = 16;

    private final int capacity;
    private final Problem nodeFull;
    private final Problem memberFull;
    private final Map<Caller, Integer> byCaller = new HashMap<>();
    private int open;

    /** Each complaint has a {@code %s} for its limit. */
    public HeldRequests(int capacity, String nodeComplaint, String memberComplaint) {
        this.capacity = capacity;
        nodeFull = Problem.busy(nodeComplaint.formatted(capacity));
        memberFull = Problem.busy(memberComplaint.formatted(MAX_PER_MEMBER));
    }

    /** @throws ProblemException {@code busy} if there is no room for another request of this caller */
    public synchronized void take(Caller caller) {
        if (open >= capacity) {
            throw nodeFull.exception();
        }
        if (caller.isMember() && byCaller.getOrDefault(caller, 0) >= MAX_PER_MEMBER) {
            throw memberFull.exception();
        }
        open++;
        byCaller.merge(caller, 1, Integer::sum);
    }

    public synchronized void release(Caller caller) {
        open--;
        byCaller.computeIfPresent(caller, (key, count) -> count == 1 ? null : count - 1);
    }
}
