CREATE SEQUENCE allot_matching.queue_ids;

-- The locked row. Its times are microseconds since the epoch, which JPA maps without loss.
CREATE TABLE allot_matching.queues (
    id                bigint PRIMARY KEY,
    name              text COLLATE "C" NOT NULL CONSTRAINT queue_name_unique UNIQUE,
    size              integer NOT NULL CONSTRAINT queue_size_in_range CHECK (size BETWEEN 2 AND 16),
    ticket_ttl_micros bigint NOT NULL,
    match_ttl_micros  bigint NOT NULL,
    avoid_last        integer NOT NULL,
    avoid_for_micros  bigint NOT NULL,
    self_service      boolean NOT NULL,
    waiting           bigint NOT NULL CONSTRAINT queue_waiting_not_negative CHECK (waiting >= 0),
    first_place       bigint NOT NULL, -- nobody waits before it, so scans skip the dead index entries there
    last_place        bigint NOT NULL,
    forms             text NOT NULL,   -- JSON: how many indexed tickets want each set of attribute names
    review_after      bigint,          -- waiters after this place have not been searched under the present settings
    due_micros        bigint,          -- no deadline is earlier
    written_micros    bigint NOT NULL
) WITH (fillfactor = 50);
CREATE INDEX queues_due ON allot_matching.queues (due_micros) WHERE due_micros IS NOT NULL;

-- A member's latest ticket. The key is what makes "one live ticket a member" hold.
CREATE TABLE allot_matching.tickets (
    queue_id bigint NOT NULL,
    place    bigint NOT NULL,
    since    timestamptz NOT NULL,
    ends_at  timestamptz NOT NULL, -- when it will expire, or when it died
    due_at   timestamptz,          -- its next expiry, widening or end of an avoidance
    match_id uuid,
    stage    integer NOT NULL,     -- how many widenings apply
    member   text COLLATE "C" NOT NULL,
    status   text NOT NULL,
    profile  text,                 -- JSON; null for a plain ticket
    recent   text,                 -- JSON: the member's past matches, latest first
    form     text,                 -- not null if the ticket has a row in terms
    CONSTRAINT one_ticket_a_member PRIMARY KEY (queue_id, member),
    CONSTRAINT ticket_fits_its_status CHECK (CASE status
        WHEN 'waiting' THEN due_at IS NOT NULL AND match_id IS NULL
        WHEN 'matched' THEN due_at IS NULL AND match_id IS NOT NULL
        ELSE due_at IS NULL AND status IN ('ended', 'expired') END)
);
-- A ticket that is matched on arrival enters none of these.
CREATE UNIQUE INDEX tickets_in_line ON allot_matching.tickets (queue_id, place) WHERE status = 'waiting';
CREATE INDEX tickets_due ON allot_matching.tickets (queue_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tickets_dead ON allot_matching.tickets (queue_id, ends_at) WHERE status IN ('ended', 'expired');

CREATE TABLE allot_matching.matches (
    queue_id   bigint NOT NULL,
    id         uuid PRIMARY KEY,
    matched_at timestamptz NOT NULL,
    ends_at    timestamptz NOT NULL, -- when it will expire, or when it died
    status     text COLLATE "C" NOT NULL CONSTRAINT match_status_known CHECK (status IN ('active', 'ended', 'expired')),
    members    text[] NOT NULL CONSTRAINT match_has_partners CHECK (cardinality(members) >= 2 AND members[1] <> members[2])
);
-- Serves expiry, listing and retention.
CREATE INDEX matches_by_end ON allot_matching.matches (queue_id, status, ends_at, id);

-- The search index of long lines. It is a table of its own so that a renewal does not rewrite it, and so that it
-- stays small enough to be vacuumed often.
CREATE TABLE allot_matching.terms (
    queue_id bigint NOT NULL,
    place    bigint NOT NULL,
    member   text COLLATE "C" NOT NULL,
    terms    tsvector NOT NULL,
    PRIMARY KEY (queue_id, place)
) WITH (autovacuum_vacuum_scale_factor = 0.02);
-- Every search would have to read a pending list from end to end.
CREATE INDEX terms_search ON allot_matching.terms USING gin (terms) WITH (fastupdate = off);

CREATE VIEW allot_matching.tickets_with_partners AS
SELECT t.*,
       CASE WHEN t.match_id IS NOT NULL THEN
           (SELECT m.members FROM allot_matching.matches m WHERE m.id = t.match_id)
       END AS members
FROM allot_matching.tickets t;
