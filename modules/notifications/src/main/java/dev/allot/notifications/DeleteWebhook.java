package dev.allot.notifications;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.notifications.internal.Registry;
import java.util.List;

/** Removes a webhook. Requests that are under way may still arrive. */
public record DeleteWebhook(String name) implements Command<Void> {
    public DeleteWebhook {
        Check.name("name", name);
    }

    @Override
    public List<LockKey> locks() {
        return List.of();
    }

    @Override
    public Outcome<Void> decide(Batch batch) {
        return Registry.of(batch).delete(name);
    }
}
