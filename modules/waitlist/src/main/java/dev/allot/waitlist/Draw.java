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

/** Draws a list's lottery, once, and seats the winners. */
public record Draw(String list) implements Command<Drawing> {
    public Draw {
        Check.name("list", list);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(ListRow.TABLE.key(list));
    }

    @Override
    public Outcome<Drawing> decide(Batch batch) {
        WaitlistPart part = WaitlistPart.of(batch);
        return part.on(list, open -> Administration.draw(part, open));
    }
}
