package dev.allot.faults.check;

import dev.allot.faults.load.Operation;
import dev.allot.faults.load.Step;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that the checker sees. All of it came through the public API or the broker.
 *
 * @param followed the ids that a reader of the feed saw during the run
 * @param delivered the ids that the JMS subscriber received, with redeliveries
 */
public record Evidence(
        List<Operation> operations, State state, List<FeedEvent> feed, List<String> followed, List<String> delivered) {

    Stream<Operation> done(Step.Kind... kinds) {
        List<Step.Kind> wanted = List.of(kinds);
        return operations.stream()
                .filter(operation -> operation.result().isDone()
                        && wanted.contains(operation.step().kind()));
    }

    Stream<FeedEvent> events(String typePrefix, Collection<String> targets) {
        return feed.stream().filter(event -> event.type().startsWith(typePrefix) && targets.contains(event.target()));
    }
}
