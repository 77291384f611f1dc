package dev.allot.matching.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Part;
import dev.allot.kernel.Problem;
import dev.allot.kernel.Writes;
import dev.allot.matching.ConfigureQueue;
import dev.allot.matching.MatchQueue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The queues that one batch works on. */
public final class MatchingPart implements Part {
    private final Batch batch;
    private final MatchingStore store;
    private final Map<String, QueueState> queues = new LinkedHashMap<>();
    private final Map<String, QueueRules> settled = new HashMap<>();
    private final Prefetch prefetch = new Prefetch();

    private MatchingPart(Batch batch) {
        this.batch = batch;
        this.store = new MatchingStore(batch.sql());
    }

    public static MatchingPart of(Batch batch) {
        return batch.part(MatchingPart.class, MatchingPart::new);
    }

    public static List<LockKey> locks(String queue) {
        return List.of(QueueRow.TABLE.key(queue));
    }

    public void expectArrival(String queue, String member) {
        state(queue).ifPresent(state -> prefetch.arrival(state, member));
    }

    public void expectTicket(String queue, String member) {
        state(queue).ifPresent(state -> prefetch.ticket(state, member));
    }

    public void expectMatch(String queue, String match) {
        state(queue).ifPresent(state -> prefetch.match(state, match));
    }

    @Override
    public void load() {
        prefetch.run(batch, store);
    }

    /** Decides on a queue that must exist. */
    public <R> Outcome<R> on(String queue, Function<QueueRules, Outcome<R>> decision) {
        return state(queue)
                .map(state -> decision.apply(rules(state)))
                .orElseGet(() -> Outcome.refused(Problem.notFound("match queue", queue)));
    }

    public Outcome<MatchQueue> configure(ConfigureQueue change) {
        if (!change.createIfAbsent() || state(change.queue()).isPresent()) {
            return on(change.queue(), rules -> Outcome.changed(rules.configure(change)));
        }
        QueueState created = new QueueState(batch, store, change.queue(), null);
        queues.put(created.name, created);
        return Outcome.created(rules(created).configure(change));
    }

    @Override
    public void write(Writes writes) {
        MatchingWrites changes = new MatchingWrites();
        queues.values().forEach(changes::add);
        changes.addTo(writes);
    }

    private QueueRules rules(QueueState state) {
        return settled.computeIfAbsent(state.name, name -> {
            Deadlines deadlines = new Deadlines(state, store);
            deadlines.applyDue();
            return new QueueRules(state, deadlines);
        });
    }

    private Optional<QueueState> state(String queue) {
        if (!queues.containsKey(queue)) {
            QueueRow row = batch.row(QueueRow.TABLE, queue);
            if (row != null) {
                queues.put(queue, new QueueState(batch, store, queue, row));
            }
        }
        return Optional.ofNullable(queues.get(queue));
    }
}
