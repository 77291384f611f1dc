package dev.allot.matching;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.matching.internal.MatchingPart;
import java.util.List;

/**
 * Enters a queue. A waiting ticket takes the new profile, is renewed and keeps its place; a matched one stays as it
 * is. Both count as a repeat.
 */
public record Enter(String queue, String member, Profile profile) implements Command<Ticket> {
    public Enter {
        Check.name("queue", queue);
        Check.name("member", member);
    }

    @Override
    public List<LockKey> locks() {
        return MatchingPart.locks(queue);
    }

    @Override
    public void prepare(Batch batch) {
        MatchingPart.of(batch).expectArrival(queue, member);
    }

    @Override
    public Outcome<Ticket> decide(Batch batch) {
        return MatchingPart.of(batch).on(queue, rules -> rules.enter(member, profile));
    }
}
