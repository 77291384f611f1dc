package dev.allot.waitlist;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.waitlist.internal.Desk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator's override: confirms an entry whatever the capacity, the order and the time. */
public record Admit(String list, String member, @Nullable String reason) implements Command<Entry> {
    public Admit {
        Check.name("list", list);
        Check.name("member", member);
        Check.note("reason", reason);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(Desk.key(list));
    }

    @Override
    public Outcome<Entry> decide(Batch batch) {
        Desk desk = Desk.of(batch);
        return desk.on(list, open -> desk.seating().admit(open, member, reason));
    }
}
