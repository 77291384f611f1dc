package dev.allot.matching;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.Json;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.matching.internal.MatchingLookups;
import dev.allot.matching.internal.MatchingPart;
import dev.allot.matching.internal.QueueRow;
import java.util.List;

/**
 * Enters a queue. A waiting ticket takes the new profile, is renewed and keeps its place; a matched one stays as it
 * is. Both count as a repeat.
 */
public record Enter(String queue, String member, Profile profile) implements Command<Ticket> {
    /** Every arrival reads the profiles at the front of the line, so a few huge ones would slow the whole queue. */
    private static final int MAX_PROFILE_LENGTH = 65_536;

    public Enter {
        Check.name("queue", queue);
        Check.name("member", member);
        if (!profile.equals(Profile.PLAIN) && Json.write(profile).length() > MAX_PROFILE_LENGTH) {
            throw Problem.tooLarge("A ticket has at most " + MAX_PROFILE_LENGTH + " characters of JSON.")
                    .exception();
        }
    }

    @Override
    public List<LockKey> locks() {
        return List.of(QueueRow.TABLE.key(queue));
    }

    @Override
    public void prepare(Batch batch) {
        MatchingLookups.wantArrival(batch, queue, member);
    }

    @Override
    public Outcome<Ticket> decide(Batch batch) {
        return MatchingPart.of(batch).on(queue, rules -> rules.enter(member, profile));
    }
}
