package dev.allot.waitlist;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.waitlist.internal.Administration;
import dev.allot.waitlist.internal.ListRow;
import dev.allot.waitlist.internal.WaitlistLookups;
import dev.allot.waitlist.internal.WaitlistPart;
import java.util.List;

/** Creates a list, or replaces its settings. */
public record Define(String list, Settings settings) implements Command<Waitlist> {
    public Define {
        Check.name("list", list);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(ListRow.TABLE.key(list));
    }

    @Override
    public void prepare(Batch batch) {
        WaitlistLookups.wantDefinition(batch, list);
    }

    @Override
    public Outcome<Waitlist> decide(Batch batch) {
        return Administration.define(WaitlistPart.of(batch), this);
    }
}
