-- Every row below is written under the lock of its wallet's row, which also numbers entries and holds. There are no
-- foreign keys, since each would cost a look-up a row; the invariants check what they would.

CREATE SEQUENCE allot_wallet.wallet_id;

CREATE TABLE allot_wallet.wallet (
    id           bigint CONSTRAINT wallet_pk PRIMARY KEY,
    name         text COLLATE "C" NOT NULL CONSTRAINT wallet_name_unique UNIQUE,
    currency     text NOT NULL,
    balance      bigint NOT NULL,
    held         bigint NOT NULL,
    last_entry   bigint NOT NULL,
    last_hold    bigint NOT NULL,
    seat_charges bigint NOT NULL, -- at least the sum of its deposits
    funds_due    timestamptz,     -- the expiry of its first lot
    holds_due    timestamptz,     -- no open hold expires before this
    CONSTRAINT wallet_not_overdrawn CHECK (0 <= held AND held <= balance),
    CONSTRAINT wallet_balance_limit CHECK (balance <= 9007199254740991)
) WITH (fillfactor = 50); -- room for a row's next version on its page keeps updates out of the indexes

CREATE INDEX wallet_due ON allot_wallet.wallet (least(funds_due, holds_due))
    WHERE least(funds_due, holds_due) IS NOT NULL;

-- A transaction is two entries: both here for a transfer, otherwise one here and one in outside_entry.
CREATE TABLE allot_wallet.entry (
    wallet_id   bigint NOT NULL,
    number      bigint NOT NULL,
    amount      bigint NOT NULL,
    balance     bigint NOT NULL,
    time        timestamptz NOT NULL,
    kind        text NOT NULL,
    reference   text COLLATE "C",
    note        text,
    expiring    jsonb,  -- the part of the amount that expires, by time
    item        text,   -- unlock
    peer_id     bigint, -- transfer: the other entry
    peer_number bigint,
    refund_of   bigint, -- refund: the entry that it repays,
    unrefunded  bigint, -- and what is left of that afterwards
    hold        bigint, -- capture
    CONSTRAINT entry_pk PRIMARY KEY (wallet_id, number),
    CONSTRAINT entry_moves_something CHECK (amount <> 0),
    CONSTRAINT entry_not_negative CHECK (balance >= 0 AND unrefunded >= 0)
);

-- Look-ups by reference say "wallet_id + 0", which the primary key cannot serve. Where most wallets have one entry,
-- the planner would think that key as good, and read all of a busy wallet's entries for each reference.
CREATE UNIQUE INDEX entry_reference_once ON allot_wallet.entry ((wallet_id + 0), kind, reference)
    WHERE reference IS NOT NULL;
CREATE UNIQUE INDEX entry_refund_once ON allot_wallet.entry (wallet_id, refund_of, unrefunded)
    WHERE refund_of IS NOT NULL;

-- The outside world has no balance to queue on. Only the invariants read this, so it needs no index.
CREATE TABLE allot_wallet.outside_entry (
    wallet_id bigint NOT NULL,
    number    bigint NOT NULL,
    amount    bigint NOT NULL
);

CREATE FUNCTION allot_wallet.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '%.% is append-only', TG_TABLE_SCHEMA, TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON allot_wallet.entry
    FOR EACH STATEMENT EXECUTE FUNCTION allot_wallet.refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON allot_wallet.outside_entry
    FOR EACH STATEMENT EXECUTE FUNCTION allot_wallet.refuse_change();

CREATE TABLE allot_wallet.unlock (
    wallet_id bigint NOT NULL,
    price     bigint NOT NULL,
    entry     bigint, -- null if it was free
    item      text COLLATE "C" NOT NULL,
    CONSTRAINT unlock_once PRIMARY KEY (wallet_id, item)
);

-- Available funds that expire. Those that a hold has set aside are in the hold's row instead.
CREATE TABLE allot_wallet.lot (
    wallet_id  bigint NOT NULL,
    expires_at timestamptz NOT NULL,
    amount     bigint NOT NULL CONSTRAINT lot_positive CHECK (amount > 0),
    CONSTRAINT lot_pk PRIMARY KEY (wallet_id, expires_at)
);

CREATE TABLE allot_wallet.hold (
    wallet_id  bigint NOT NULL,
    number     bigint NOT NULL,
    amount     bigint NOT NULL,
    captured   bigint NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    entry      bigint, -- of the capture
    status     text NOT NULL CONSTRAINT hold_status CHECK (status IN ('open', 'captured', 'released', 'expired')),
    reference  text COLLATE "C",
    note       text,
    expiring   jsonb,
    CONSTRAINT hold_pk PRIMARY KEY (wallet_id, number),
    CONSTRAINT hold_covers_capture CHECK (amount > 0 AND captured BETWEEN 0 AND amount)
);

CREATE UNIQUE INDEX hold_reference_once ON allot_wallet.hold ((wallet_id + 0), reference) WHERE reference IS NOT NULL;
CREATE INDEX hold_open ON allot_wallet.hold (wallet_id, expires_at, number) WHERE status = 'open';

-- A seat's payment until the seat is confirmed. A promotion deletes the row without the wallet's lock: whoever
-- deletes one holds the lock of the list that the seat is on.
CREATE TABLE allot_wallet.deposit (
    wallet_id bigint NOT NULL,
    number    bigint NOT NULL,
    amount    bigint NOT NULL CONSTRAINT deposit_positive CHECK (amount > 0),
    CONSTRAINT deposit_pk PRIMARY KEY (wallet_id, number)
);

-- An entry with what has become of it.
CREATE VIEW allot_wallet.posted AS
SELECT e.*,
       coalesce((SELECT abs(e.amount) - r.unrefunded FROM allot_wallet.entry r
                 WHERE r.wallet_id = e.wallet_id AND r.refund_of = e.number
                 ORDER BY r.unrefunded LIMIT 1), 0) AS refunded,
       (SELECT true FROM allot_wallet.deposit d
        WHERE e.kind = 'seat' AND d.wallet_id = e.wallet_id AND d.number = e.number) IS NOT NULL AS deposit,
       (SELECT w.name FROM allot_wallet.wallet w WHERE w.id = e.peer_id) AS counterparty
FROM allot_wallet.entry e;
