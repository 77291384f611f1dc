package dev.allot.waitlist;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.waitlist.internal.Desk;
import java.util.List;

/** Takes up an offer. */
public record Accept(String list, String member) implements Command<Entry> {
    public Accept {
        Check.name("list", list);
        Check.name("member", member);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(Desk.key(list));
    }

    @Override
    public void prepare(Batch batch) {
        Desk.of(batch).expect(list, member);
    }

    @Override
    public Outcome<Entry> decide(Batch batch) {
        Desk desk = Desk.of(batch);
        return desk.on(list, open -> desk.seating().accept(open, member));
    }
}
