package dev.allot.matching.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.matching.MatchQueue;
import java.util.List;

/** The sweep's command. It asks for nothing: a batch applies a queue's deadlines before any command on it. */
public record Tick(String queue) implements Command<MatchQueue> {
    @Override
    public List<LockKey> locks() {
        return List.of(QueueRow.TABLE.key(queue));
    }

    @Override
    public Outcome<MatchQueue> decide(Batch batch) {
        return MatchingPart.of(batch).on(queue, rules -> Outcome.changed(rules.view()));
    }
}
