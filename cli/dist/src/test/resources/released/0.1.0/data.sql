SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA allot_access;
CREATE SCHEMA allot_codes;
CREATE SCHEMA allot_events;
CREATE SCHEMA allot_kernel;
CREATE SCHEMA allot_matching;
CREATE SCHEMA allot_notifications;
CREATE SCHEMA allot_waitlist;
CREATE SCHEMA allot_wallet;
CREATE FUNCTION allot_waitlist.ahead(of_list bigint, head bytea, of_place bytea) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT coalesce(sum(entries), 0) FROM allot_waitlist.block
            WHERE list_id = of_list AND last_place < of_place)
         + (SELECT count(*) FROM allot_waitlist.entry
            WHERE list_id = of_list AND status = 'waiting' AND place >= head AND place < of_place
              AND place > coalesce((SELECT last_place FROM allot_waitlist.block
                                    WHERE list_id = of_list AND last_place < of_place
                                    ORDER BY last_place DESC LIMIT 1), ''));
END
$$;
CREATE FUNCTION allot_waitlist.lot(seed text, member text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256(convert_to(((seed || ':'::text) || member), 'UTF8'::name));
CREATE FUNCTION allot_waitlist.place(by_priority boolean, seed text, draw_step bigint, member text, priority bigint, ticket bigint) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN CASE WHEN (ticket < draw_step) THEN ('\x00'::bytea || allot_waitlist.lot(seed, member)) ELSE (int8send(('4611686018427387904'::bigint - CASE WHEN by_priority THEN priority ELSE (0)::bigint END)) || int8send(ticket)) END;
CREATE FUNCTION allot_waitlist.rebalance(of_list bigint, size bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_bitmapscan TO 'off'
    AS $$
DECLARE
    line_head bytea;
    line_length bigint;
    stretch record;
    cut bigint;
BEGIN
    SELECT head, waiting INTO line_head, line_length FROM allot_waitlist.list WHERE id = of_list;
    DELETE FROM allot_waitlist.block WHERE list_id = of_list AND entries = 0;
    FOR stretch IN
        SELECT * FROM (
            SELECT last_place, entries, lag(last_place, 1, ''::bytea) OVER (ORDER BY last_place) AS after
            FROM (SELECT last_place, entries FROM allot_waitlist.block WHERE list_id = of_list
                  UNION ALL
                  SELECT NULL, line_length - coalesce(sum(entries), 0)::bigint
                  FROM allot_waitlist.block WHERE list_id = of_list) AS with_the_end
        ) AS stretches WHERE entries >= 2 * size
    LOOP
        cut := (stretch.entries / size - 1) * size;
        INSERT INTO allot_waitlist.block (list_id, last_place, entries)
        SELECT of_list, place, size
        FROM (SELECT place, row_number() OVER (ORDER BY place) AS n
              FROM (SELECT place FROM allot_waitlist.entry
                    WHERE list_id = of_list AND status = 'waiting' AND place >= line_head AND place > stretch.after
                    ORDER BY place LIMIT cut) AS first_entries) AS numbered
        WHERE n % size = 0;
        UPDATE allot_waitlist.block SET entries = entries - cut
        WHERE list_id = of_list AND last_place = stretch.last_place;
    END LOOP;
END
$$;
CREATE FUNCTION allot_wallet.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '%.% is append-only', TG_TABLE_SCHEMA, TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE allot_access.api_key (
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT api_key_role_is_known CHECK ((role = ANY (ARRAY['read'::text, 'app'::text, 'admin'::text])))
);
CREATE TABLE allot_access.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_codes.batch (
    pool_id bigint NOT NULL,
    id bigint NOT NULL,
    kind text NOT NULL,
    size bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    created_by text NOT NULL,
    voided_at timestamp with time zone,
    purged bigint DEFAULT 0 NOT NULL,
    CONSTRAINT batch_kind_known CHECK ((kind = ANY (ARRAY['import'::text, 'generation'::text]))),
    CONSTRAINT batch_size_within_block CHECK (((size >= 0) AND (size <= 99999998)))
);
CREATE SEQUENCE allot_codes.batch_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE allot_codes.claim (
    code_id bigint NOT NULL,
    pool_id bigint NOT NULL,
    claimed_at timestamp with time zone NOT NULL,
    redeemed_at timestamp with time zone,
    nth bigint,
    member text NOT NULL COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C"
);
CREATE TABLE allot_codes.code (
    id bigint NOT NULL,
    pool_id bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    spelling text
);
CREATE TABLE allot_codes.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_codes.pool (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    per_member bigint,
    case_sensitive boolean NOT NULL,
    low_stock bigint,
    expires_at timestamp with time zone,
    self_service boolean NOT NULL,
    available bigint NOT NULL,
    claimed bigint NOT NULL,
    redeemed bigint NOT NULL,
    cursor bigint NOT NULL,
    CONSTRAINT pool_counts_not_negative CHECK (((available >= 0) AND (claimed >= 0) AND (redeemed >= 0))),
    CONSTRAINT pool_per_member_positive CHECK ((per_member > 0))
)
WITH (fillfactor='50');
ALTER TABLE allot_codes.pool ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME allot_codes.pool_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE allot_events.cursor (
    name text NOT NULL,
    "position" bigint NOT NULL
);
CREATE TABLE allot_events.event (
    "position" bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    id uuid NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    data text NOT NULL
);
CREATE TABLE allot_events.feed (
    only_row boolean DEFAULT true NOT NULL,
    pruned bigint NOT NULL,
    CONSTRAINT feed_is_one_row CHECK (only_row)
);
CREATE TABLE allot_events.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_events.outbox (
    id bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    types text[] NOT NULL,
    sources text[] NOT NULL,
    subjects text[] NOT NULL,
    data text[] NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000', vacuum_truncate='false', toast.vacuum_truncate='false');
ALTER TABLE ONLY allot_events.outbox ALTER COLUMN types SET STORAGE EXTERNAL;
ALTER TABLE ONLY allot_events.outbox ALTER COLUMN sources SET STORAGE EXTERNAL;
ALTER TABLE ONLY allot_events.outbox ALTER COLUMN subjects SET STORAGE EXTERNAL;
ALTER TABLE ONLY allot_events.outbox ALTER COLUMN data SET STORAGE EXTERNAL;
ALTER TABLE allot_events.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME allot_events.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE allot_kernel.answer (
    id uuid NOT NULL,
    fingerprint bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    status smallint NOT NULL,
    body text,
    CONSTRAINT answer_is_final CHECK ((((status >= 200) AND (status <= 299)) OR (status = 409)))
);
CREATE TABLE allot_kernel.audit (
    id bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    actor text NOT NULL,
    method text NOT NULL,
    path text NOT NULL,
    body text,
    reason text
);
ALTER TABLE allot_kernel.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME allot_kernel.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE allot_kernel.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_matching.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_matching.matches (
    queue_id bigint NOT NULL,
    id uuid NOT NULL,
    matched_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    members text[] NOT NULL,
    CONSTRAINT match_has_partners CHECK (((cardinality(members) >= 2) AND (members[1] <> members[2]))),
    CONSTRAINT match_status_known CHECK ((status = ANY (ARRAY['active'::text, 'ended'::text, 'expired'::text])))
);
CREATE SEQUENCE allot_matching.queue_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE allot_matching.queues (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    size integer NOT NULL,
    ticket_ttl_micros bigint NOT NULL,
    match_ttl_micros bigint NOT NULL,
    avoid_last integer NOT NULL,
    avoid_for_micros bigint NOT NULL,
    self_service boolean NOT NULL,
    waiting bigint NOT NULL,
    first_place bigint NOT NULL,
    last_place bigint NOT NULL,
    forms text NOT NULL,
    review_after bigint,
    due_micros bigint,
    written_micros bigint NOT NULL,
    CONSTRAINT queue_size_in_range CHECK (((size >= 2) AND (size <= 16))),
    CONSTRAINT queue_waiting_not_negative CHECK ((waiting >= 0))
)
WITH (fillfactor='50');
CREATE TABLE allot_matching.terms (
    queue_id bigint NOT NULL,
    place bigint NOT NULL,
    member text NOT NULL COLLATE pg_catalog."C",
    terms tsvector NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02');
CREATE TABLE allot_matching.tickets (
    queue_id bigint NOT NULL,
    place bigint NOT NULL,
    since timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    match_id uuid,
    stage integer NOT NULL,
    member text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    profile text,
    recent text,
    form text,
    CONSTRAINT ticket_fits_its_status CHECK (
CASE status
    WHEN 'waiting'::text THEN ((due_at IS NOT NULL) AND (match_id IS NULL))
    WHEN 'matched'::text THEN ((due_at IS NULL) AND (match_id IS NOT NULL))
    ELSE ((due_at IS NULL) AND (status = ANY (ARRAY['ended'::text, 'expired'::text])))
END)
);
CREATE VIEW allot_matching.tickets_with_partners AS
 SELECT t.queue_id,
    t.place,
    t.since,
    t.ends_at,
    t.due_at,
    t.match_id,
    t.stage,
    t.member,
    t.status,
    t.profile,
    t.recent,
    t.form,
        CASE
            WHEN (t.match_id IS NOT NULL) THEN ( SELECT m.members
               FROM allot_matching.matches m
              WHERE (m.id = t.match_id))
            ELSE NULL::text[]
        END AS members
   FROM allot_matching.tickets t;
CREATE TABLE allot_notifications.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_notifications.webhook (
    name text NOT NULL COLLATE pg_catalog."C",
    slot smallint NOT NULL,
    url text NOT NULL,
    types text[] NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    "position" bigint NOT NULL,
    last_delivered_at timestamp with time zone,
    failures integer DEFAULT 0 NOT NULL,
    last_error text,
    retry_at timestamp with time zone,
    disabled_reason text,
    lease uuid,
    leased_until timestamp with time zone,
    CONSTRAINT webhook_lease_has_an_end CHECK (((lease IS NULL) = (leased_until IS NULL))),
    CONSTRAINT webhook_reason_is_known CHECK ((disabled_reason = ANY (ARRAY['gone'::text, 'fell-behind'::text])))
);
CREATE TABLE allot_waitlist.block (
    list_id bigint NOT NULL,
    entries bigint NOT NULL,
    last_place bytea NOT NULL,
    CONSTRAINT block_is_not_negative CHECK ((entries >= 0))
)
WITH (fillfactor='70');
CREATE TABLE allot_waitlist.entrant (
    list_id bigint NOT NULL,
    "position" bigint NOT NULL,
    member text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE allot_waitlist.entry (
    list_id bigint NOT NULL,
    ticket bigint NOT NULL,
    seats bigint NOT NULL,
    priority bigint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    joined_position bigint,
    expires_at timestamp with time zone,
    skippable boolean NOT NULL,
    member text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    place bytea NOT NULL,
    replaces text,
    wallet text,
    payment text,
    CONSTRAINT entry_is_well_formed CHECK (((seats > 0) AND ((status = 'offered'::text) = (expires_at IS NOT NULL))))
);
CREATE TABLE allot_waitlist.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_waitlist.history (
    list_id bigint NOT NULL,
    step bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    seats bigint NOT NULL,
    priority bigint NOT NULL,
    "position" bigint,
    member text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    line_order text,
    parties text,
    actor text,
    reason text,
    replaced_by text
);
CREATE TABLE allot_waitlist.list (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    capacity bigint DEFAULT 0 NOT NULL,
    line_order text DEFAULT 'fifo'::text NOT NULL,
    parties text DEFAULT 'strict'::text NOT NULL,
    offer_ttl bigint,
    opens_at bigint,
    closes_at bigint,
    max_waiting bigint,
    paused boolean DEFAULT false NOT NULL,
    price bigint,
    currency text,
    self_service boolean DEFAULT false NOT NULL,
    seed text,
    drawn_at bigint,
    draw_step bigint DEFAULT 0 NOT NULL,
    entrants bigint DEFAULT 0 NOT NULL,
    taken bigint DEFAULT 0 NOT NULL,
    excess bigint DEFAULT 0 NOT NULL,
    waiting bigint DEFAULT 0 NOT NULL,
    steps bigint DEFAULT 0 NOT NULL,
    head bytea DEFAULT '\x'::bytea NOT NULL,
    next_expiry bigint,
    changed_at bigint DEFAULT 0 NOT NULL,
    CONSTRAINT list_is_not_overbooked CHECK ((((taken >= 0) AND (taken <= (capacity + excess))) AND (waiting >= 0)))
)
WITH (fillfactor='50');
ALTER TABLE allot_waitlist.list ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME allot_waitlist.list_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE allot_wallet.deposit (
    wallet_id bigint NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT deposit_positive CHECK ((amount > 0))
);
CREATE TABLE allot_wallet.entry (
    wallet_id bigint NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    balance bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    kind text NOT NULL,
    reference text COLLATE pg_catalog."C",
    note text,
    expiring jsonb,
    item text,
    peer_id bigint,
    peer_number bigint,
    refund_of bigint,
    unrefunded bigint,
    hold bigint,
    CONSTRAINT entry_moves_something CHECK ((amount <> 0)),
    CONSTRAINT entry_not_negative CHECK (((balance >= 0) AND (unrefunded >= 0)))
);
CREATE TABLE allot_wallet.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE allot_wallet.hold (
    wallet_id bigint NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    captured bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    entry bigint,
    status text NOT NULL,
    reference text COLLATE pg_catalog."C",
    note text,
    expiring jsonb,
    CONSTRAINT hold_covers_capture CHECK (((amount > 0) AND ((captured >= 0) AND (captured <= amount)))),
    CONSTRAINT hold_status CHECK ((status = ANY (ARRAY['open'::text, 'captured'::text, 'released'::text, 'expired'::text])))
);
CREATE TABLE allot_wallet.lot (
    wallet_id bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT lot_positive CHECK ((amount > 0))
);
CREATE TABLE allot_wallet.outside_entry (
    wallet_id bigint NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE allot_wallet.wallet (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL,
    balance bigint NOT NULL,
    held bigint NOT NULL,
    last_entry bigint NOT NULL,
    last_hold bigint NOT NULL,
    seat_charges bigint NOT NULL,
    funds_due timestamp with time zone,
    holds_due timestamp with time zone,
    CONSTRAINT wallet_balance_limit CHECK ((balance <= '9007199254740991'::bigint)),
    CONSTRAINT wallet_not_overdrawn CHECK (((0 <= held) AND (held <= balance)))
)
WITH (fillfactor='50');
CREATE VIEW allot_wallet.posted AS
 SELECT e.wallet_id,
    e.number,
    e.amount,
    e.balance,
    e."time",
    e.kind,
    e.reference,
    e.note,
    e.expiring,
    e.item,
    e.peer_id,
    e.peer_number,
    e.refund_of,
    e.unrefunded,
    e.hold,
    COALESCE(( SELECT (abs(e.amount) - r.unrefunded)
           FROM allot_wallet.entry r
          WHERE ((r.wallet_id = e.wallet_id) AND (r.refund_of = e.number))
          ORDER BY r.unrefunded
         LIMIT 1), (0)::bigint) AS refunded,
    (( SELECT true
           FROM allot_wallet.deposit d
          WHERE ((e.kind = 'seat'::text) AND (d.wallet_id = e.wallet_id) AND (d.number = e.number))) IS NOT NULL) AS deposit,
    ( SELECT w.name
           FROM allot_wallet.wallet w
          WHERE (w.id = e.peer_id)) AS counterparty
   FROM allot_wallet.entry e;
CREATE TABLE allot_wallet.unlock (
    wallet_id bigint NOT NULL,
    price bigint NOT NULL,
    entry bigint,
    item text NOT NULL COLLATE pg_catalog."C"
);
CREATE SEQUENCE allot_wallet.wallet_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
INSERT INTO allot_access.api_key VALUES
	('01a2adb1-a657-715e-8691-f949e22bb435', 'admin', 'admin', '\xcb5fc67699d346a4fe2b0f3275d62c378b23f389a2dbbdb25e839262f7d6e332', '2026-12-25 14:53:50.548769+00', NULL),
	('01a2adb1-b7b6-7ea6-a224-3a692294615e', 'shop', 'app', '\x4a4f03c5ad170ee8ab46d9767491aec0be5bd9e5041b0a8f3c1cb8a42a4482ab', '2026-12-25 14:53:54.99824+00', NULL);
INSERT INTO allot_access.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_access"', NULL, 'allot', '2026-12-25 14:53:49.52557', 0, true),
	(1, '1', 'access', 'SQL', 'V1__access.sql', -1804488695, 'allot', '2026-12-25 14:53:49.576838', 17, true);
INSERT INTO allot_codes.batch VALUES
	(1, 1, 'import', 3, '2026-12-25 14:53:54.875725+00', 'admin', NULL, 0);
INSERT INTO allot_codes.claim VALUES
	(100000001, 1, '2026-12-25 14:53:54.913765+00', '2026-12-25 14:53:54.965442+00', 1, 'ana', NULL);
INSERT INTO allot_codes.code VALUES
	(100000001, 1, '00417', NULL),
	(100000002, 1, '1E5', NULL),
	(100000003, 1, 'MAR-1', NULL);
INSERT INTO allot_codes.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_codes"', NULL, 'allot', '2026-12-25 14:53:49.695383', 0, true),
	(1, '1', 'codes', 'SQL', 'V1__codes.sql', -328434195, 'allot', '2026-12-25 14:53:49.714847', 37, true);
INSERT INTO allot_codes.pool VALUES
	(1, 'drinks', 1, true, NULL, NULL, false, 2, 0, 1, 100000001);
INSERT INTO allot_events.cursor VALUES
	('jms', 19);
INSERT INTO allot_events.event VALUES
	(1, '2026-12-25 14:53:52.16821+00', 'c9cece39-f423-4084-ad84-6b92b988cbeb', 'allot.wallet.credited', '/v1/wallets/ana', 'ana', '{"wallet":"ana","transaction":"tx_1_1","kind":"credit","amount":100,"balance":100,"reference":"order-1"}'),
	(2, '2026-12-25 14:53:52.230445+00', 'fa211e82-be6e-4b26-af20-a1cffa2ab3ea', 'allot.wallet.credited', '/v1/wallets/ana', 'ana', '{"wallet":"ana","transaction":"tx_1_2","kind":"credit","amount":20,"balance":120,"reference":null}'),
	(3, '2026-12-25 14:53:52.293022+00', '4f4cd80e-2b5a-4e3d-8a5a-4d6a38f3123d', 'allot.wallet.unlocked', '/v1/wallets/ana', 'ana', '{"wallet":"ana","transaction":"tx_1_3","item":"chapter-1","price":3,"balance":117}'),
	(4, '2026-12-25 14:53:52.35599+00', '6e4d09cf-36fe-47b7-a416-f91b45c46800', 'allot.wallet.held', '/v1/wallets/ana', 'ana', '{"wallet":"ana","hold":"hold_1_1","amount":5,"captured":0,"transaction":null,"balance":117,"reference":null}'),
	(5, '2026-12-25 14:53:52.450328+00', 'a0a95675-842b-4bbb-be01-be7f4170fd39', 'allot.wallet.transferred', '/v1/wallets/ana', 'ana', '{"wallet":"ana","transaction":"tx_1_4","from":"ana","to":"Zoë","amount":30,"balance":87,"reference":null}'),
	(6, '2026-12-25 14:53:52.450328+00', 'd17b907a-61b2-4227-89a8-595260499a2b', 'allot.wallet.transferred', '/v1/wallets/Zo%C3%AB', 'Zoë', '{"wallet":"Zoë","transaction":"tx_1_4","from":"ana","to":"Zoë","amount":30,"balance":30,"reference":null}'),
	(7, '2026-12-25 14:53:52.708812+00', '0a86a6b2-48f1-4b45-9dc9-9309971d26a2', 'allot.wallet.debited', '/v1/wallets/ana', 'ana', '{"wallet":"ana","transaction":"tx_1_5","kind":"seat","amount":10,"balance":77,"reference":null}'),
	(8, '2026-12-25 14:53:52.708812+00', '75fa87ab-fcda-47eb-b504-4615030e7a89', 'allot.waitlist.confirmed', '/v1/waitlists/gig', 'ana', '{"list":"gig","member":"ana","status":"confirmed","seats":1,"position":null}'),
	(9, '2026-12-25 14:53:52.78523+00', 'cacee727-b2bf-41e5-87a1-4221bb831fa3', 'allot.wallet.debited', '/v1/wallets/Zo%C3%AB', 'Zoë', '{"wallet":"Zoë","transaction":"tx_2_2","kind":"seat","amount":10,"balance":20,"reference":null}'),
	(10, '2026-12-25 14:53:52.78523+00', '4a77185b-c9fe-4656-ae50-895229ea63b6', 'allot.waitlist.waitlisted', '/v1/waitlists/gig', 'Zoë', '{"list":"gig","member":"Zoë","status":"waiting","seats":1,"position":1}'),
	(11, '2026-12-25 14:53:52.875138+00', 'd72644af-30e2-485c-bcce-7997e8525d33', 'allot.waitlist.waitlisted', '/v1/waitlists/camp', 'ana', '{"list":"camp","member":"ana","status":"waiting","seats":1,"position":1}'),
	(12, '2026-12-25 14:53:52.909804+00', '5f0654d5-b3c0-46bd-8c36-4542b9e2d3cb', 'allot.waitlist.waitlisted', '/v1/waitlists/camp', 'ben', '{"list":"camp","member":"ben","status":"waiting","seats":1,"position":2}'),
	(13, '2026-12-25 14:53:52.971789+00', '03c87977-78d2-47b6-9514-b249b25daef0', 'allot.waitlist.waitlisted', '/v1/waitlists/camp', 'cy', '{"list":"camp","member":"cy","status":"waiting","seats":1,"position":3}'),
	(14, '2026-12-25 14:53:53.013549+00', '4315ca7a-2fa8-4ea7-8c0d-a1f0c66fefcf', 'allot.waitlist.promoted', '/v1/waitlists/camp', 'ben', '{"list":"camp","member":"ben","status":"offered","seats":1,"offerExpiresAt":"2036-12-22T14:53:53.013549Z","admitted":false}'),
	(15, '2026-12-25 14:53:53.300187+00', '3e9b3c64-f913-43d4-a378-5dd2256287a8', 'allot.matching.matched', '/v1/match-queues/chat', 'ana', '{"queue":"chat","member":"ana","match":"01a2adb1-b114-74ed-9eb7-5f20c3d75481","members":["ana","ben"]}'),
	(16, '2026-12-25 14:53:53.300187+00', 'f6746fdd-8936-44ee-bfec-d3b0b36e6a6a', 'allot.matching.matched', '/v1/match-queues/chat', 'ben', '{"queue":"chat","member":"ben","match":"01a2adb1-b114-74ed-9eb7-5f20c3d75481","members":["ana","ben"]}'),
	(17, '2026-12-25 14:53:54.875725+00', '13d66477-b589-4cbe-9dc2-45330c03f4ed', 'allot.codes.imported', '/v1/code-pools/drinks', '/v1/code-pools/drinks', '{"pool":"drinks","batch":"1","count":3}'),
	(18, '2026-12-25 14:53:54.913765+00', '1ca42828-7fde-4312-96cd-9595f39a5d8c', 'allot.codes.claimed', '/v1/code-pools/drinks', 'ana', '{"pool":"drinks","member":"ana","reference":null}'),
	(19, '2026-12-25 14:53:54.965442+00', '4f4d683b-8e98-48e5-a9f4-e8241fa93a4a', 'allot.codes.redeemed', '/v1/code-pools/drinks', 'ana', '{"pool":"drinks","member":"ana","reference":null}');
INSERT INTO allot_events.feed VALUES
	(true, 0);
INSERT INTO allot_events.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_events"', NULL, 'allot', '2026-12-25 14:53:49.824182', 0, true),
	(1, '1', 'events', 'SQL', 'V1__events.sql', -1308703161, 'allot', '2026-12-25 14:53:49.843464', 20, true);
INSERT INTO allot_kernel.answer VALUES
	('e8c88c4a-cc22-6fc1-ba9d-9c39e994170e', 6534920349972568092, '2026-12-25 14:53:52.16821+00', 201, '{"id":"tx_1_1","amount":100,"balance":100}');
INSERT INTO allot_kernel.audit OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-25 14:53:52.535009+00', 'admin', 'PUT', '/v1/waitlists/gig', '{"capacity":1,"order":"priority","price":{"amount":10,"currency":"token"}}', NULL),
	(2, '2026-12-25 14:53:52.827558+00', 'admin', 'PUT', '/v1/waitlists/camp', '{"capacity":1,"order":"lottery","offerTtl":"P3650D"}', NULL),
	(3, '2026-12-25 14:53:53.013549+00', 'admin', 'POST', '/v1/waitlists/camp/draw', NULL, NULL),
	(4, '2026-12-25 14:53:53.110025+00', 'admin', 'PUT', '/v1/match-queues/chat', '{"ticketTtl":"P3650D","matchTtl":"P3650D"}', NULL),
	(5, '2026-12-25 14:53:54.677251+00', 'admin', 'PUT', '/v1/code-pools/drinks', '{"perMember":1}', NULL),
	(7, '2026-12-25 14:53:54.875725+00', 'admin', 'POST', '/v1/code-pools/drinks/imports', NULL, NULL),
	(8, '2026-12-25 14:53:54.99824+00', 'admin', 'POST', '/v1/api-keys', '{"name":"shop","role":"app"}', NULL);
INSERT INTO allot_kernel.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_kernel"', NULL, 'allot', '2026-12-25 14:53:49.91896', 0, true),
	(1, '1', 'kernel', 'SQL', 'V1__kernel.sql', -485671165, 'allot', '2026-12-25 14:53:49.93518', 22, true);
INSERT INTO allot_matching.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_matching"', NULL, 'allot', '2026-12-25 14:53:50.02291', 0, true),
	(1, '1', 'matching', 'SQL', 'V1__matching.sql', 1762827687, 'allot', '2026-12-25 14:53:50.037628', 28, true);
INSERT INTO allot_matching.matches VALUES
	(1, '01a2adb1-b114-74ed-9eb7-5f20c3d75481', '2026-12-25 14:53:53.300187+00', '2036-12-22 14:53:53.300187+00', 'active', '{ana,ben}');
INSERT INTO allot_matching.queues VALUES
	(1, 'chat', 2, 315360000000000, 315360000000000, 1, 3600000000, false, 40, 3, 42, '{"age":8}', NULL, 2113570433216208, 1798210434645726);
INSERT INTO allot_matching.terms VALUES
	(1, 35, 'w33', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13i9s'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y8hds'' ''1h6vpa4ehk88t2gw4'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gv2whs'' ''1h6vpa4ehk88t4e134'' ''1h6vpa4ehk88t5k0'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7sxxj4'' ''1h6vpa4ehk88t9vkg'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk4cg'' ''1h6vpa4ehk88tm81'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv7rq4g'' ''3s8lwdeker2k3hjxukg'' ''ms559d9nucdh'''),
	(1, 36, 'w34', '''114rzicjmgcc3'' ''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13ibk'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y8kjk'' ''1h6vpa4ehk88t2gw8'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gv8irk'' ''1h6vpa4ehk88t4e1a8'' ''1h6vpa4ehk88t5k0'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7sya68'' ''1h6vpa4ehk88t9vkw'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk54w'' ''1h6vpa4ehk88tm82'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv7t4ow'' ''3s8lwdeker2k3hjy0w0'''),
	(1, 37, 'w35', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13idc'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y8npc'' ''1h6vpa4ehk88t2gwc'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gve51c'' ''1h6vpa4ehk88t4e1hc'' ''1h6vpa4ehk88t5k0'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7symtc'' ''1h6vpa4ehk88t9vlc'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk5xc'' ''1h6vpa4ehk88tm83'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv7uj9c'' ''2b7j5mvb8gapd'' ''3s8lwdeker2k3hjy77k'''),
	(1, 38, 'w36', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13if4'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y8qv4'' ''1h6vpa4ehk88t2gwg'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gvjrb4'' ''1h6vpa4ehk88t4e1og'' ''1h6vpa4ehk88t5k1'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7syzgg'' ''1h6vpa4ehk88t9vls'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk6ps'' ''1h6vpa4ehk88tm84'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv7vxts'' ''1lkmv8g8gbacv'' ''3s8lwdeker2k3hjydj4'''),
	(1, 39, 'w37', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13igw'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y8u0w'' ''1h6vpa4ehk88t2gwk'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gvpdkw'' ''1h6vpa4ehk88t4e1vk'' ''1h6vpa4ehk88t5k1'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7szc3k'' ''1h6vpa4ehk88t9vm8'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk7i8'' ''1h6vpa4ehk88tm85'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv7xce8'' ''3s8lwdeker2k3hjyjuo'' ''3vsqg5g8bvccm'''),
	(1, 40, 'w38', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13iio'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y8x6o'' ''1h6vpa4ehk88t2gwo'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gvuzuo'' ''1h6vpa4ehk88t4e22o'' ''1h6vpa4ehk88t5k1'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7szoqo'' ''1h6vpa4ehk88t9vmo'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk8ao'' ''1h6vpa4ehk88tm86'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv7yqyo'' ''3ohb5c9z94k99'' ''3s8lwdeker2k3hjyq68'''),
	(1, 41, 'w39', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13ikg'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y90cg'' ''1h6vpa4ehk88t2gws'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gw0m4g'' ''1h6vpa4ehk88t4e29s'' ''1h6vpa4ehk88t5k1'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7t01ds'' ''1h6vpa4ehk88t9vn4'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk934'' ''1h6vpa4ehk88tm87'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv805j4'' ''2vci7u0bwujwe'' ''3s8lwdeker2k3hjywhs'''),
	(1, 42, 'w40', '''14ea3u8v6uf4c'' ''1h6vpa4ehk88t13im8'' ''1h6vpa4ehk88t1e0'' ''1h6vpa4ehk88t1y93i8'' ''1h6vpa4ehk88t2gww'' ''1h6vpa4ehk88t34'' ''1h6vpa4ehk88t3gw68e8'' ''1h6vpa4ehk88t4e2gw'' ''1h6vpa4ehk88t5k2'' ''1h6vpa4ehk88t7'' ''1h6vpa4ehk88t7t0e0w'' ''1h6vpa4ehk88t9vnk'' ''1h6vpa4ehk88tci'' ''1h6vpa4ehk88thk9vk'' ''1h6vpa4ehk88tm88'' ''1h6vpa4ehk88ts'' ''1h6vpa4ehk88tv81k3k'' ''2j69213em9dah'' ''3s8lwdeker2k3hjz2tc''');
INSERT INTO allot_matching.tickets VALUES
	(1, 1, '2026-12-25 14:53:53.216208+00', '2036-12-22 14:53:53.300187+00', NULL, '01a2adb1-b114-74ed-9eb7-5f20c3d75481', 0, 'ana', 'matched', NULL, NULL, NULL),
	(1, 2, '2026-12-25 14:53:53.300187+00', '2036-12-22 14:53:53.300187+00', NULL, '01a2adb1-b114-74ed-9eb7-5f20c3d75481', 0, 'ben', 'matched', NULL, NULL, NULL),
	(1, 3, '2026-12-25 14:53:53.38744+00', '2036-12-22 14:53:53.38744+00', '2036-12-22 14:53:53.38744+00', NULL, 0, 'w1', 'waiting', '{"attributes":{"age":1},"wants":{"age":{"min":101,"max":101}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 4, '2026-12-25 14:53:53.442109+00', '2036-12-22 14:53:53.442109+00', '2036-12-22 14:53:53.442109+00', NULL, 0, 'w2', 'waiting', '{"attributes":{"age":2},"wants":{"age":{"min":102,"max":102}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 5, '2026-12-25 14:53:53.490297+00', '2036-12-22 14:53:53.490297+00', '2036-12-22 14:53:53.490297+00', NULL, 0, 'w3', 'waiting', '{"attributes":{"age":3},"wants":{"age":{"min":103,"max":103}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 6, '2026-12-25 14:53:53.560108+00', '2036-12-22 14:53:53.560108+00', '2036-12-22 14:53:53.560108+00', NULL, 0, 'w4', 'waiting', '{"attributes":{"age":4},"wants":{"age":{"min":104,"max":104}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 7, '2026-12-25 14:53:53.595751+00', '2036-12-22 14:53:53.595751+00', '2036-12-22 14:53:53.595751+00', NULL, 0, 'w5', 'waiting', '{"attributes":{"age":5},"wants":{"age":{"min":105,"max":105}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 8, '2026-12-25 14:53:53.643162+00', '2036-12-22 14:53:53.643162+00', '2036-12-22 14:53:53.643162+00', NULL, 0, 'w6', 'waiting', '{"attributes":{"age":6},"wants":{"age":{"min":106,"max":106}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 9, '2026-12-25 14:53:53.675303+00', '2036-12-22 14:53:53.675303+00', '2036-12-22 14:53:53.675303+00', NULL, 0, 'w7', 'waiting', '{"attributes":{"age":7},"wants":{"age":{"min":107,"max":107}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 10, '2026-12-25 14:53:53.70735+00', '2036-12-22 14:53:53.70735+00', '2036-12-22 14:53:53.70735+00', NULL, 0, 'w8', 'waiting', '{"attributes":{"age":8},"wants":{"age":{"min":108,"max":108}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 11, '2026-12-25 14:53:53.740429+00', '2036-12-22 14:53:53.740429+00', '2036-12-22 14:53:53.740429+00', NULL, 0, 'w9', 'waiting', '{"attributes":{"age":9},"wants":{"age":{"min":109,"max":109}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 12, '2026-12-25 14:53:53.772571+00', '2036-12-22 14:53:53.772571+00', '2036-12-22 14:53:53.772571+00', NULL, 0, 'w10', 'waiting', '{"attributes":{"age":10},"wants":{"age":{"min":1010,"max":1010}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 13, '2026-12-25 14:53:53.800627+00', '2036-12-22 14:53:53.800627+00', '2036-12-22 14:53:53.800627+00', NULL, 0, 'w11', 'waiting', '{"attributes":{"age":11},"wants":{"age":{"min":1011,"max":1011}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 14, '2026-12-25 14:53:53.832993+00', '2036-12-22 14:53:53.832993+00', '2036-12-22 14:53:53.832993+00', NULL, 0, 'w12', 'waiting', '{"attributes":{"age":12},"wants":{"age":{"min":1012,"max":1012}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 15, '2026-12-25 14:53:53.862404+00', '2036-12-22 14:53:53.862404+00', '2036-12-22 14:53:53.862404+00', NULL, 0, 'w13', 'waiting', '{"attributes":{"age":13},"wants":{"age":{"min":1013,"max":1013}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 16, '2026-12-25 14:53:53.890616+00', '2036-12-22 14:53:53.890616+00', '2036-12-22 14:53:53.890616+00', NULL, 0, 'w14', 'waiting', '{"attributes":{"age":14},"wants":{"age":{"min":1014,"max":1014}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 17, '2026-12-25 14:53:53.92522+00', '2036-12-22 14:53:53.92522+00', '2036-12-22 14:53:53.92522+00', NULL, 0, 'w15', 'waiting', '{"attributes":{"age":15},"wants":{"age":{"min":1015,"max":1015}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 18, '2026-12-25 14:53:53.956682+00', '2036-12-22 14:53:53.956682+00', '2036-12-22 14:53:53.956682+00', NULL, 0, 'w16', 'waiting', '{"attributes":{"age":16},"wants":{"age":{"min":1016,"max":1016}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 19, '2026-12-25 14:53:53.986395+00', '2036-12-22 14:53:53.986395+00', '2036-12-22 14:53:53.986395+00', NULL, 0, 'w17', 'waiting', '{"attributes":{"age":17},"wants":{"age":{"min":1017,"max":1017}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 20, '2026-12-25 14:53:54.017178+00', '2036-12-22 14:53:54.017178+00', '2036-12-22 14:53:54.017178+00', NULL, 0, 'w18', 'waiting', '{"attributes":{"age":18},"wants":{"age":{"min":1018,"max":1018}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 21, '2026-12-25 14:53:54.045659+00', '2036-12-22 14:53:54.045659+00', '2036-12-22 14:53:54.045659+00', NULL, 0, 'w19', 'waiting', '{"attributes":{"age":19},"wants":{"age":{"min":1019,"max":1019}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 22, '2026-12-25 14:53:54.075848+00', '2036-12-22 14:53:54.075848+00', '2036-12-22 14:53:54.075848+00', NULL, 0, 'w20', 'waiting', '{"attributes":{"age":20},"wants":{"age":{"min":1020,"max":1020}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 23, '2026-12-25 14:53:54.102253+00', '2036-12-22 14:53:54.102253+00', '2036-12-22 14:53:54.102253+00', NULL, 0, 'w21', 'waiting', '{"attributes":{"age":21},"wants":{"age":{"min":1021,"max":1021}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 24, '2026-12-25 14:53:54.129962+00', '2036-12-22 14:53:54.129962+00', '2036-12-22 14:53:54.129962+00', NULL, 0, 'w22', 'waiting', '{"attributes":{"age":22},"wants":{"age":{"min":1022,"max":1022}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 25, '2026-12-25 14:53:54.160277+00', '2036-12-22 14:53:54.160277+00', '2036-12-22 14:53:54.160277+00', NULL, 0, 'w23', 'waiting', '{"attributes":{"age":23},"wants":{"age":{"min":1023,"max":1023}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 26, '2026-12-25 14:53:54.188217+00', '2036-12-22 14:53:54.188217+00', '2036-12-22 14:53:54.188217+00', NULL, 0, 'w24', 'waiting', '{"attributes":{"age":24},"wants":{"age":{"min":1024,"max":1024}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 27, '2026-12-25 14:53:54.216664+00', '2036-12-22 14:53:54.216664+00', '2036-12-22 14:53:54.216664+00', NULL, 0, 'w25', 'waiting', '{"attributes":{"age":25},"wants":{"age":{"min":1025,"max":1025}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 28, '2026-12-25 14:53:54.243755+00', '2036-12-22 14:53:54.243755+00', '2036-12-22 14:53:54.243755+00', NULL, 0, 'w26', 'waiting', '{"attributes":{"age":26},"wants":{"age":{"min":1026,"max":1026}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 29, '2026-12-25 14:53:54.269777+00', '2036-12-22 14:53:54.269777+00', '2036-12-22 14:53:54.269777+00', NULL, 0, 'w27', 'waiting', '{"attributes":{"age":27},"wants":{"age":{"min":1027,"max":1027}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 30, '2026-12-25 14:53:54.295919+00', '2036-12-22 14:53:54.295919+00', '2036-12-22 14:53:54.295919+00', NULL, 0, 'w28', 'waiting', '{"attributes":{"age":28},"wants":{"age":{"min":1028,"max":1028}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 31, '2026-12-25 14:53:54.321777+00', '2036-12-22 14:53:54.321777+00', '2036-12-22 14:53:54.321777+00', NULL, 0, 'w29', 'waiting', '{"attributes":{"age":29},"wants":{"age":{"min":1029,"max":1029}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 32, '2026-12-25 14:53:54.350175+00', '2036-12-22 14:53:54.350175+00', '2036-12-22 14:53:54.350175+00', NULL, 0, 'w30', 'waiting', '{"attributes":{"age":30},"wants":{"age":{"min":1030,"max":1030}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 33, '2026-12-25 14:53:54.379922+00', '2036-12-22 14:53:54.379922+00', '2036-12-22 14:53:54.379922+00', NULL, 0, 'w31', 'waiting', '{"attributes":{"age":31},"wants":{"age":{"min":1031,"max":1031}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 34, '2026-12-25 14:53:54.408891+00', '2036-12-22 14:53:54.408891+00', '2036-12-22 14:53:54.408891+00', NULL, 0, 'w32', 'waiting', '{"attributes":{"age":32},"wants":{"age":{"min":1032,"max":1032}},"avoid":null,"widen":null}', NULL, NULL),
	(1, 35, '2026-12-25 14:53:54.43707+00', '2036-12-22 14:53:54.43707+00', '2036-12-22 14:53:54.43707+00', NULL, 0, 'w33', 'waiting', '{"attributes":{"age":33},"wants":{"age":{"min":1033,"max":1033}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 36, '2026-12-25 14:53:54.472099+00', '2036-12-22 14:53:54.472099+00', '2036-12-22 14:53:54.472099+00', NULL, 0, 'w34', 'waiting', '{"attributes":{"age":34},"wants":{"age":{"min":1034,"max":1034}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 37, '2026-12-25 14:53:54.503502+00', '2036-12-22 14:53:54.503502+00', '2036-12-22 14:53:54.503502+00', NULL, 0, 'w35', 'waiting', '{"attributes":{"age":35},"wants":{"age":{"min":1035,"max":1035}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 38, '2026-12-25 14:53:54.531074+00', '2036-12-22 14:53:54.531074+00', '2036-12-22 14:53:54.531074+00', NULL, 0, 'w36', 'waiting', '{"attributes":{"age":36},"wants":{"age":{"min":1036,"max":1036}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 39, '2026-12-25 14:53:54.562623+00', '2036-12-22 14:53:54.562623+00', '2036-12-22 14:53:54.562623+00', NULL, 0, 'w37', 'waiting', '{"attributes":{"age":37},"wants":{"age":{"min":1037,"max":1037}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 40, '2026-12-25 14:53:54.591214+00', '2036-12-22 14:53:54.591214+00', '2036-12-22 14:53:54.591214+00', NULL, 0, 'w38', 'waiting', '{"attributes":{"age":38},"wants":{"age":{"min":1038,"max":1038}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 41, '2026-12-25 14:53:54.617026+00', '2036-12-22 14:53:54.617026+00', '2036-12-22 14:53:54.617026+00', NULL, 0, 'w39', 'waiting', '{"attributes":{"age":39},"wants":{"age":{"min":1039,"max":1039}},"avoid":null,"widen":null}', NULL, 'age'),
	(1, 42, '2026-12-25 14:53:54.645726+00', '2036-12-22 14:53:54.645726+00', '2036-12-22 14:53:54.645726+00', NULL, 0, 'w40', 'waiting', '{"attributes":{"age":40},"wants":{"age":{"min":1040,"max":1040}},"avoid":null,"widen":null}', NULL, 'age');
INSERT INTO allot_notifications.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_notifications"', NULL, 'allot', '2026-12-25 14:53:50.129576', 0, true),
	(1, '1', 'notifications', 'SQL', 'V1__notifications.sql', -2065438754, 'allot', '2026-12-25 14:53:50.143114', 9, true);
INSERT INTO allot_waitlist.entrant VALUES
	(2, 1, 'ben'),
	(2, 2, 'ana'),
	(2, 3, 'cy');
INSERT INTO allot_waitlist.entry VALUES
	(1, 1, 1, 0, '2026-12-25 14:53:52.708812+00', NULL, NULL, false, 'ana', 'confirmed', '\x40000000000000000000000000000001', NULL, 'ana', 'tx_1_5'),
	(1, 2, 1, 2, '2026-12-25 14:53:52.78523+00', 1, NULL, false, 'Zoë', 'waiting', '\x3ffffffffffffffe0000000000000002', NULL, 'Zoë', 'tx_2_2'),
	(2, 1, 1, 0, '2026-12-25 14:53:52.875138+00', 1, NULL, false, 'ana', 'waiting', '\x0006451467002d233c9558269d449ff793c7389c68cbf79cd0b74b8790b11f6aaa', NULL, NULL, NULL),
	(2, 3, 1, 0, '2026-12-25 14:53:52.971789+00', 3, NULL, false, 'cy', 'waiting', '\x008747036aa70673e45daf562993b121ec24a8be55f8192b70dbf8926896a0e6b7', NULL, NULL, NULL),
	(2, 2, 1, 0, '2026-12-25 14:53:52.909804+00', 2, '2036-12-22 14:53:53.013549+00', false, 'ben', 'offered', '\x00058f36710f1e149938c5a11f416dd577ec479ba78d4e246c2581f24267b1911c', NULL, NULL, NULL);
INSERT INTO allot_waitlist.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_waitlist"', NULL, 'allot', '2026-12-25 14:53:50.207748', 0, true),
	(1, '1', 'waitlist', 'SQL', 'V1__waitlist.sql', -1898317814, 'allot', '2026-12-25 14:53:50.220938', 41, true);
INSERT INTO allot_waitlist.history VALUES
	(2, 5, '2026-12-25 14:53:53.013549+00', '2026-12-25 14:53:53.013549+00', 1, 0, NULL, 'ben', 'offered', 'lottery', 'strict', NULL, NULL, NULL);
INSERT INTO allot_waitlist.list VALUES
	(1, 'gig', 1, 'priority', 'strict', NULL, NULL, NULL, NULL, false, 10, 'token', false, NULL, NULL, 0, 0, 1, 0, 1, 2, '\x3ffffffffffffffe0000000000000002', NULL, 1798210432785230),
	(2, 'camp', 1, 'lottery', 'strict', 315360000000000, NULL, NULL, NULL, false, NULL, NULL, false, '318643f7a8eea64773025484eeb76f5ce7ff0668a46aa02875f335287667b5e0', 1798210433013549, 4, 3, 1, 0, 2, 5, '\x0006451467002d233c9558269d449ff793c7389c68cbf79cd0b74b8790b11f6aaa', 2113570433013549, 1798210433013549);
INSERT INTO allot_wallet.deposit VALUES
	(2, 2, 10);
INSERT INTO allot_wallet.entry VALUES
	(1, 1, 100, 100, '2026-12-25 14:53:52.16821+00', 'credit', 'order-1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 2, 20, 120, '2026-12-25 14:53:52.230445+00', 'credit', NULL, 'bonus', '{"2999-01-01T00:00:00Z": 20}', NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 3, -3, 117, '2026-12-25 14:53:52.293022+00', 'unlock', NULL, NULL, '{"2999-01-01T00:00:00Z": 3}', 'chapter-1', NULL, NULL, NULL, NULL, NULL),
	(1, 4, -30, 87, '2026-12-25 14:53:52.450328+00', 'transfer', NULL, NULL, '{"2999-01-01T00:00:00Z": 12}', NULL, 2, 1, NULL, NULL, NULL),
	(2, 1, 30, 30, '2026-12-25 14:53:52.450328+00', 'transfer', NULL, NULL, '{"2999-01-01T00:00:00Z": 12}', NULL, 1, 4, NULL, NULL, NULL),
	(1, 5, -10, 77, '2026-12-25 14:53:52.708812+00', 'seat', NULL, 'Waitlist gig', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 2, -10, 20, '2026-12-25 14:53:52.78523+00', 'seat', NULL, 'Waitlist gig', '{"2999-01-01T00:00:00Z": 10}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO allot_wallet.flyway_schema_history VALUES
	(0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"allot_wallet"', NULL, 'allot', '2026-12-25 14:53:50.315293', 0, true),
	(1, '1', 'wallet', 'SQL', 'V1__wallet.sql', -281833310, 'allot', '2026-12-25 14:53:50.328067', 37, true);
INSERT INTO allot_wallet.hold VALUES
	(1, 1, 5, 0, '2026-12-25 14:53:52.35599+00', '2036-12-22 14:53:52.35599+00', NULL, 'open', NULL, NULL, '{"2999-01-01T00:00:00Z": 5}');
INSERT INTO allot_wallet.lot VALUES
	(2, '2999-01-01 00:00:00+00', 2);
INSERT INTO allot_wallet.outside_entry VALUES
	(1, 1, -100),
	(1, 2, -20),
	(1, 3, 3),
	(1, 5, 10),
	(2, 2, 10);
INSERT INTO allot_wallet.unlock VALUES
	(1, 3, 3, 'chapter-1');
INSERT INTO allot_wallet.wallet VALUES
	(1, 'ana', 'token', 77, 5, 5, 1, 10, NULL, '2036-12-22 14:53:52.35599+00'),
	(2, 'Zoë', 'token', 20, 0, 2, 0, 10, '2999-01-01 00:00:00+00', NULL);
SELECT pg_catalog.setval('allot_codes.batch_id', 1, true);
SELECT pg_catalog.setval('allot_codes.pool_id_seq', 1, true);
SELECT pg_catalog.setval('allot_events.outbox_id_seq', 15, true);
SELECT pg_catalog.setval('allot_kernel.audit_id_seq', 8, true);
SELECT pg_catalog.setval('allot_matching.queue_ids', 1, true);
SELECT pg_catalog.setval('allot_waitlist.list_id_seq', 2, true);
SELECT pg_catalog.setval('allot_wallet.wallet_id', 2, true);
ALTER TABLE ONLY allot_access.api_key
    ADD CONSTRAINT api_key_is_unique UNIQUE (hash);
ALTER TABLE ONLY allot_access.api_key
    ADD CONSTRAINT api_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_access.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_codes.batch
    ADD CONSTRAINT batch_pkey PRIMARY KEY (pool_id, id);
ALTER TABLE ONLY allot_codes.claim
    ADD CONSTRAINT claim_once_per_code PRIMARY KEY (code_id);
ALTER TABLE ONLY allot_codes.code
    ADD CONSTRAINT code_once_per_pool UNIQUE (code, pool_id);
ALTER TABLE ONLY allot_codes.code
    ADD CONSTRAINT code_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_codes.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_codes.pool
    ADD CONSTRAINT pool_name_unique UNIQUE (name);
ALTER TABLE ONLY allot_codes.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_events.cursor
    ADD CONSTRAINT cursor_pkey PRIMARY KEY (name);
ALTER TABLE ONLY allot_events.event
    ADD CONSTRAINT event_once_per_position PRIMARY KEY ("position");
ALTER TABLE ONLY allot_events.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY allot_events.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_events.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_kernel.answer
    ADD CONSTRAINT answer_once_per_key PRIMARY KEY (id);
ALTER TABLE ONLY allot_kernel.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_kernel.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_matching.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_matching.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_matching.tickets
    ADD CONSTRAINT one_ticket_a_member PRIMARY KEY (queue_id, member);
ALTER TABLE ONLY allot_matching.queues
    ADD CONSTRAINT queue_name_unique UNIQUE (name);
ALTER TABLE ONLY allot_matching.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_matching.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (queue_id, place);
ALTER TABLE ONLY allot_notifications.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_notifications.webhook
    ADD CONSTRAINT webhook_once_per_name PRIMARY KEY (name);
ALTER TABLE ONLY allot_notifications.webhook
    ADD CONSTRAINT webhook_once_per_slot UNIQUE (slot);
ALTER TABLE ONLY allot_waitlist.block
    ADD CONSTRAINT block_pkey PRIMARY KEY (list_id, last_place);
ALTER TABLE ONLY allot_waitlist.entrant
    ADD CONSTRAINT entrant_pkey PRIMARY KEY (list_id, "position");
ALTER TABLE ONLY allot_waitlist.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_waitlist.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (member, list_id, step);
ALTER TABLE ONLY allot_waitlist.list
    ADD CONSTRAINT list_name_is_unique UNIQUE (name);
ALTER TABLE ONLY allot_waitlist.list
    ADD CONSTRAINT list_pkey PRIMARY KEY (id);
ALTER TABLE ONLY allot_waitlist.entry
    ADD CONSTRAINT one_entry_per_member PRIMARY KEY (member, list_id);
ALTER TABLE ONLY allot_waitlist.entrant
    ADD CONSTRAINT one_lot_per_member UNIQUE (member, list_id);
ALTER TABLE ONLY allot_wallet.deposit
    ADD CONSTRAINT deposit_pk PRIMARY KEY (wallet_id, number);
ALTER TABLE ONLY allot_wallet.entry
    ADD CONSTRAINT entry_pk PRIMARY KEY (wallet_id, number);
ALTER TABLE ONLY allot_wallet.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY allot_wallet.hold
    ADD CONSTRAINT hold_pk PRIMARY KEY (wallet_id, number);
ALTER TABLE ONLY allot_wallet.lot
    ADD CONSTRAINT lot_pk PRIMARY KEY (wallet_id, expires_at);
ALTER TABLE ONLY allot_wallet.unlock
    ADD CONSTRAINT unlock_once PRIMARY KEY (wallet_id, item);
ALTER TABLE ONLY allot_wallet.wallet
    ADD CONSTRAINT wallet_name_unique UNIQUE (name);
ALTER TABLE ONLY allot_wallet.wallet
    ADD CONSTRAINT wallet_pk PRIMARY KEY (id);
CREATE INDEX flyway_schema_history_s_idx ON allot_access.flyway_schema_history USING btree (success);
CREATE INDEX batch_to_purge ON allot_codes.batch USING btree (voided_at) WHERE ((voided_at IS NOT NULL) AND (purged < size));
CREATE INDEX claim_by_member ON allot_codes.claim USING btree (member);
CREATE UNIQUE INDEX claim_nth_once ON allot_codes.claim USING btree (member, pool_id, nth) WHERE (nth IS NOT NULL);
CREATE UNIQUE INDEX claim_once_per_reference ON allot_codes.claim USING btree (reference, pool_id) WHERE (reference IS NOT NULL);
CREATE INDEX flyway_schema_history_s_idx ON allot_codes.flyway_schema_history USING btree (success);
CREATE INDEX event_by_source ON allot_events.event USING btree (hashtextextended(source, (0)::bigint), "position");
CREATE INDEX event_by_subject ON allot_events.event USING btree (hashtextextended(subject, (0)::bigint), "position");
CREATE INDEX flyway_schema_history_s_idx ON allot_events.flyway_schema_history USING btree (success);
CREATE INDEX answer_by_age ON allot_kernel.answer USING btree ("time");
CREATE INDEX audit_by_age ON allot_kernel.audit USING btree ("time");
CREATE INDEX flyway_schema_history_s_idx ON allot_kernel.flyway_schema_history USING btree (success);
CREATE INDEX flyway_schema_history_s_idx ON allot_matching.flyway_schema_history USING btree (success);
CREATE INDEX matches_by_end ON allot_matching.matches USING btree (queue_id, status, ends_at, id);
CREATE INDEX queues_due ON allot_matching.queues USING btree (due_micros) WHERE (due_micros IS NOT NULL);
CREATE INDEX terms_search ON allot_matching.terms USING gin (terms) WITH (fastupdate=off);
CREATE INDEX tickets_dead ON allot_matching.tickets USING btree (queue_id, ends_at) WHERE (status = ANY (ARRAY['ended'::text, 'expired'::text]));
CREATE INDEX tickets_due ON allot_matching.tickets USING btree (queue_id, due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX tickets_in_line ON allot_matching.tickets USING btree (queue_id, place) WHERE (status = 'waiting'::text);
CREATE INDEX flyway_schema_history_s_idx ON allot_notifications.flyway_schema_history USING btree (success);
CREATE INDEX entry_by_size ON allot_waitlist.entry USING btree (list_id, seats, place) WHERE skippable;
CREATE INDEX entry_confirmed ON allot_waitlist.entry USING btree (list_id, place) WHERE (status = 'confirmed'::text);
CREATE INDEX entry_expiry ON allot_waitlist.entry USING btree (list_id, expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX entry_offered ON allot_waitlist.entry USING btree (list_id, place) WHERE (status = 'offered'::text);
CREATE INDEX entry_waiting ON allot_waitlist.entry USING btree (list_id, place) WHERE (status = 'waiting'::text);
CREATE INDEX flyway_schema_history_s_idx ON allot_waitlist.flyway_schema_history USING btree (success);
CREATE INDEX history_age ON allot_waitlist.history USING btree (recorded_at);
CREATE INDEX list_next_expiry ON allot_waitlist.list USING btree (next_expiry) WHERE (next_expiry IS NOT NULL);
CREATE UNIQUE INDEX entry_reference_once ON allot_wallet.entry USING btree (((wallet_id + 0)), kind, reference) WHERE (reference IS NOT NULL);
CREATE UNIQUE INDEX entry_refund_once ON allot_wallet.entry USING btree (wallet_id, refund_of, unrefunded) WHERE (refund_of IS NOT NULL);
CREATE INDEX flyway_schema_history_s_idx ON allot_wallet.flyway_schema_history USING btree (success);
CREATE INDEX hold_open ON allot_wallet.hold USING btree (wallet_id, expires_at, number) WHERE (status = 'open'::text);
CREATE UNIQUE INDEX hold_reference_once ON allot_wallet.hold USING btree (((wallet_id + 0)), reference) WHERE (reference IS NOT NULL);
CREATE INDEX wallet_due ON allot_wallet.wallet USING btree (LEAST(funds_due, holds_due)) WHERE (LEAST(funds_due, holds_due) IS NOT NULL);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE ON allot_wallet.entry FOR EACH STATEMENT EXECUTE FUNCTION allot_wallet.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE ON allot_wallet.outside_entry FOR EACH STATEMENT EXECUTE FUNCTION allot_wallet.refuse_change();
ALTER TABLE ONLY allot_codes.batch
    ADD CONSTRAINT batch_pool_id_fkey FOREIGN KEY (pool_id) REFERENCES allot_codes.pool(id);
