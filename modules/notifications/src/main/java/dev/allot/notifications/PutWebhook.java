package dev.allot.notifications;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Check;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.notifications.internal.Registry;
import dev.allot.notifications.internal.TypeFilter;
import dev.allot.notifications.internal.WebhookUrl;
import java.util.List;

/**
 * Creates a webhook, or replaces its URL and types and enables it again. {@link Webhooks#put} makes this command.
 *
 * @param feedStart where a webhook that fell behind retention goes on from
 * @param feedHead where a new webhook starts
 */
public record PutWebhook(String name, String url, List<String> types, long feedStart, long feedHead)
        implements Command<Webhook> {
    public PutWebhook {
        Check.name("name", name);
        WebhookUrl.parse(url);
        types = TypeFilter.check(types);
    }

    @Override
    public List<LockKey> locks() {
        return List.of();
    }

    @Override
    public Outcome<Webhook> decide(Batch batch) {
        return Registry.of(batch).put(this);
    }
}
