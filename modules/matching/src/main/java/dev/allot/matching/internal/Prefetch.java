package dev.allot.matching.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Ids;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gathers what a batch's commands will read, and fetches it for all its queues at once. */
final class Prefetch {
    private final Map<Long, QueueState> queues = new HashMap<>();
    private final Set<MatchingStore.Key> tickets = new HashSet<>();
    private final Set<MatchingStore.Key> matches = new HashSet<>();
    private final Map<Long, MatchingStore.Front> fronts = new HashMap<>();

    void arrival(QueueState queue, String member) {
        ticket(queue, member);
        if (queue.line.lacksFront()) {
            fronts.put(queue.id, new MatchingStore.Front(queue.id, queue.line.firstPlace(), queue.line.frontSize()));
        }
    }

    void ticket(QueueState queue, String member) {
        queues.put(queue.id, queue);
        tickets.add(new MatchingStore.Key(queue.id, member));
    }

    void match(QueueState queue, String id) {
        if (Ids.parse(id).isPresent()) {
            queues.put(queue.id, queue);
            matches.add(new MatchingStore.Key(queue.id, id));
        }
    }

    void run(Batch batch, MatchingStore store) {
        if (!matches.isEmpty()) {
            store.matches(matches, (queueId, match) -> {
                queue(queueId).know(match);
                match.members().forEach(member -> tickets.add(new MatchingStore.Key(queueId, member)));
            });
        }
        if (isTooHeavy(store)) {
            batch.splitUnlessAlone();
        }
        if (!tickets.isEmpty()) {
            MatchingStore.Found found = store.ticketsAndFronts(tickets, fronts.values());
            found.tickets().forEach((queueId, rows) -> rows.forEach(queue(queueId).line::know));
            found.fronts().forEach((queueId, rows) -> queue(queueId).line.knowFront(rows));
            tickets.forEach(key -> queue(key.queueId()).line.know(List.of(key.name()), List.of()));
        }
        matches.clear();
        tickets.clear();
        fronts.clear();
    }

    private boolean isTooHeavy(MatchingStore store) {
        int count = tickets.size()
                + fronts.values().stream().mapToInt(MatchingStore.Front::size).sum();
        return count > Ration.UNWEIGHED && !Ration.BATCH.covers(store.size(tickets, fronts.values()));
    }

    private QueueState queue(long id) {
        return Objects.requireNonNull(queues.get(id));
    }
}
