-- One row for all the events of a batch, so that writers pay for a single insert while they hold their locks.
-- The sequence is uncached: ids then rise in the order in which a row's lock was held.
CREATE TABLE allot_events.outbox (
    id       bigint      GENERATED ALWAYS AS IDENTITY (CACHE 1) PRIMARY KEY,
    time     timestamptz NOT NULL,
    types    text[]      NOT NULL,
    sources  text[]      NOT NULL,
    subjects text[]      NOT NULL,
    data     text[]      NOT NULL
) WITH (toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000,
        vacuum_truncate = false, toast.vacuum_truncate = false);
-- These rows live for milliseconds, so compressing them would only cost time.
ALTER TABLE allot_events.outbox
    ALTER types SET STORAGE EXTERNAL, ALTER sources SET STORAGE EXTERNAL,
    ALTER subjects SET STORAGE EXTERNAL, ALTER data SET STORAGE EXTERNAL;

CREATE TABLE allot_events.event (
    position bigint           CONSTRAINT event_once_per_position PRIMARY KEY,
    time     timestamptz      NOT NULL,
    id       uuid             NOT NULL,
    type     text COLLATE "C" NOT NULL,
    source   text COLLATE "C" NOT NULL,
    subject  text COLLATE "C" NOT NULL,
    data     text             NOT NULL
);
-- Hashes keep the entries small and quick to compare, however long the names are.
CREATE INDEX event_by_subject ON allot_events.event (hashtextextended(subject, 0), position);
CREATE INDEX event_by_source ON allot_events.event (hashtextextended(source, 0), position);

-- One row, which the sequencer locks. Retention has removed every event up to and including "pruned".
CREATE TABLE allot_events.feed (
    only_row boolean PRIMARY KEY DEFAULT true CONSTRAINT feed_is_one_row CHECK (only_row),
    pruned   bigint  NOT NULL
);
INSERT INTO allot_events.feed (pruned) VALUES (0);

-- Readers that retention waits for.
CREATE TABLE allot_events.cursor (
    name     text   PRIMARY KEY,
    position bigint NOT NULL
);
INSERT INTO allot_events.cursor VALUES ('jms', 0);
