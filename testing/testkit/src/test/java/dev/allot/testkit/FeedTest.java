package dev.allot.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.allot.events.Event;
import dev.allot.events.Feed;
import dev.allot.events.FeedCursors;
import dev.allot.events.Outbox;
import dev.allot.events.internal.EventsFeature;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FeedTest {
    private static final Rig RIG = Rig.discover();
    private final Feed feed = RIG.bean(Feed.class);

    /** Publishes one event about a subject. */
    record Say(String source, String subject) implements Command<String> {
        @Override
        public List<LockKey> locks() {
            return List.of();
        }

        @Override
        public Outcome<String> decide(Batch batch) {
            Outbox.of(batch).add("allot.test.said", source, subject, Map.of("by", subject));
            return Outcome.created(subject);
        }
    }

    @BeforeEach
    void empty() {
        RIG.reset();
    }

    @Test
    void eventsAreNumberedInTheOrderOfTheirCommands() {
        RIG.runBatch(List.of(new Say("/a", "ana"), new Say("/b", "ben"), new Say("/a", "{\"cy\",}")));
        RIG.run(new Say("/a", "dee"));

        assertThat(RIG.events("/a")).extracting(Event::subject).containsExactly("ana", "{\"cy\",}", "dee");
        assertThat(RIG.events("/a")).extracting(Event::position).containsExactly(1L, 3L, 4L);
    }

    @Test
    void aFilteredReadMovesPastWhatItLeftOut() {
        RIG.runBatch(List.of(new Say("/a", "ana"), new Say("/a", "ben")));
        feed.catchUp();

        Feed.Slice slice = feed.read(0, new Feed.Filter(List.of("allot.test.said"), null, "ana"), 10);

        assertThat(slice.events()).extracting(Event::subject).containsExactly("ana");
        assertThat(slice.next()).isEqualTo(2);
    }

    @Test
    void retentionWaitsForTheRelayAndThenExpiresOldCursors() {
        RIG.advance(Duration.ofDays(-31));
        RIG.runBatch(List.of(new Say("/a", "ana"), new Say("/a", "ben")));
        RIG.resetClock();
        RIG.run(new Say("/a", "cy"));
        feed.catchUp();

        RIG.database().transaction(new EventsFeature()::cleanUp);
        assertThat(feed.start()).isZero();

        assertThat(RIG.bean(FeedCursors.class).deliver("jms", 10, events -> {})).isEqualTo(3);
        RIG.database().transaction(new EventsFeature()::cleanUp);

        assertThat(feed.read(2, Feed.Filter.ALL, 10).events())
                .extracting(Event::subject)
                .containsExactly("cy");
        assertThatThrownBy(() -> feed.read(1, Feed.Filter.ALL, 10)).hasMessageStartingWith("cursor-expired");
        assertThat(RIG.violations()).isEmpty();
    }

    @Test
    void eachInvariantFailsOnACorruptedRow() {
        RIG.runBatch(List.of(new Say("/a", "ana"), new Say("/a", "ben")));
        feed.catchUp();

        assertThat(RIG.violationsAfter("DELETE FROM allot_events.event WHERE position = 1"))
                .containsOnlyKeys("events.positions-are-consecutive");
        assertThat(RIG.violationsAfter("UPDATE allot_events.cursor SET position = 3"))
                .containsOnlyKeys("events.cursors-are-inside-the-feed");
    }
}
