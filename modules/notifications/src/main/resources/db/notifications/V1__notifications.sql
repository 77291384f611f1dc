CREATE TABLE allot_notifications.webhook (
    name              text COLLATE "C" CONSTRAINT webhook_once_per_name PRIMARY KEY,
    -- Holds the limit on their number even when two nodes add one at the same moment.
    slot              smallint    NOT NULL CONSTRAINT webhook_once_per_slot UNIQUE,
    url               text        NOT NULL,
    types             text[]      NOT NULL,
    secret            text        NOT NULL,
    created_at        timestamptz NOT NULL,
    -- Every event up to here has been delivered, or was not of its types.
    position          bigint      NOT NULL,
    last_delivered_at timestamptz,
    failures          integer     NOT NULL DEFAULT 0,
    last_error        text,
    retry_at          timestamptz,
    disabled_reason   text        CONSTRAINT webhook_reason_is_known CHECK (disabled_reason IN ('gone', 'fell-behind')),
    -- A node delivers under a lease, so that no transaction waits for an endpoint.
    lease             uuid,
    leased_until      timestamptz,
    CONSTRAINT webhook_lease_has_an_end CHECK ((lease IS NULL) = (leased_until IS NULL))
);
