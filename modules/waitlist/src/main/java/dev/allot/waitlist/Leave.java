package dev.allot.waitlist;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.waitlist.internal.Desk;
import java.util.List;

/** Gives up a seat, an offer or a place in line. */
public record Leave(String list, String member) implements Command<Void> {
    public Leave {
        Check.name("list", list);
        Check.name("member", member);
    }

    @Override
    public List<LockKey> locks() {
        return List.of(Desk.key(list));
    }

    @Override
    public void prepare(Batch batch) {
        Desk.of(batch).expectExit(list, member);
    }

    @Override
    public Outcome<Void> decide(Batch batch) {
        Desk desk = Desk.of(batch);
        return desk.on(list, open -> desk.seating().leave(open, member));
    }
}
