package dev.allot.waitlist;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.waitlist.internal.Administration;
import dev.allot.waitlist.internal.ListRow;
import dev.allot.waitlist.internal.WaitlistPart;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Changes some settings of a list.
 *
 * @param change is given the settings as they are under the lock, and may be called more than once
 */
public record Amend(String list, UnaryOperator<Settings> change) implements Command<Waitlist> {
    public Amend {
        Check.name("list", list);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(ListRow.TABLE.key(list));
    }

    @Override
    public Outcome<Waitlist> decide(Batch batch) {
        WaitlistPart part = WaitlistPart.of(batch);
        return part.on(list, open -> Administration.amend(part, open, change));
    }
}
