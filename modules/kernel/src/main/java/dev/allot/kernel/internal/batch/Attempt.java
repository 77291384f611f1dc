package dev.allot.kernel.internal.batch;

import dev.allot.kernel.SqlFailure;
import java.util.List;

/** How one transaction of a batch ended. All but the first are rolled back. */
public sealed interface Attempt {
    /** @param decisions of the first requests; any others have not run */
    record Decided(List<Decision> decisions, List<Runnable> afterCommit) implements Attempt {}

    /** It met another transaction, and will get further next time. */
    record Collided(String cause) implements Attempt {}

    /** It waited for a lock for as long as it may. */
    record Blocked() implements Attempt {}

    /** It would hold too much in memory. */
    record TooHeavy() implements Attempt {}

    record Failed(RuntimeException cause) implements Attempt {}

    /** The commit's reply was lost, so it may have happened. */
    record Unknown() implements Attempt {}

    /** What a certain rollback means. */
    static Attempt of(RuntimeException failure) {
        return switch (SqlFailure.stateOf(failure)) {
            case "23505" -> new Collided("simultaneous-insert");
            case "55P03" -> new Blocked();
            default -> new Failed(failure);
        };
    }
}
