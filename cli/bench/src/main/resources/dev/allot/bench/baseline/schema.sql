-- The tables a team writes by hand for the same jobs: no idempotency keys, no events, no audit trail.
DROP SCHEMA IF EXISTS baseline CASCADE;
CREATE SCHEMA baseline;
SET search_path = baseline;

CREATE TABLE list (id int PRIMARY KEY, capacity int NOT NULL, taken int NOT NULL DEFAULT 0);
CREATE TABLE entry (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    list_id int NOT NULL REFERENCES list,
    member bigint NOT NULL,
    confirmed boolean NOT NULL,
    UNIQUE (list_id, member)
);
CREATE INDEX ON entry (list_id, confirmed, id);
INSERT INTO list SELECT n, 10 FROM generate_series(1, 1000) n;

CREATE TABLE ticket (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, kind int NOT NULL, partner bigint);
CREATE INDEX ON ticket (kind, id) WHERE partner IS NULL;

CREATE TABLE wallet (id int PRIMARY KEY, balance bigint NOT NULL CHECK (balance >= 0));
CREATE TABLE unlock (wallet_id int REFERENCES wallet, item bigint, at timestamptz DEFAULT now(), PRIMARY KEY (wallet_id, item));
CREATE TABLE transfer (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, source int NOT NULL, target int NOT NULL, amount bigint NOT NULL);
INSERT INTO wallet SELECT n, 1000000000 FROM generate_series(1, 1000) n;

-- The empty tables stay unanalysed: statistics saying "empty" would fix table scans into the prepared plans.
ANALYZE list, wallet;
