package dev.allot.access;

import dev.allot.access.internal.KeyChanges;
import dev.allot.access.internal.KeyStore;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.Ids;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Revokes an API key: at once on this node, and within a second on the others. */
public record RevokeKey(String id) implements Command<Void> {

    @Override
    public List<LockKey> locks() {
        return List.of();
    }

    @Override
    public Outcome<Void> decide(Batch batch) {
        Optional<UUID> known = Ids.parse(id).filter(key -> KeyStore.exists(batch.sql(), key));
        if (known.isEmpty()) {
            return Outcome.refused(Problem.notFound("API key", id));
        }
        KeyChanges.of(batch).revoke(known.get());
        return Outcome.removed();
    }
}
