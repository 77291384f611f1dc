-- The first answer to each idempotency key. The id hashes the caller's name and key; the fingerprint, the request.
CREATE TABLE allot_kernel.answer (
    id          uuid        CONSTRAINT answer_once_per_key PRIMARY KEY,
    fingerprint bigint      NOT NULL,
    time        timestamptz NOT NULL,
    status      smallint    NOT NULL CONSTRAINT answer_is_final CHECK (status BETWEEN 200 AND 299 OR status = 409),
    body        text
);
CREATE INDEX answer_by_age ON allot_kernel.answer (time);

CREATE TABLE allot_kernel.audit (
    id     bigint      GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    time   timestamptz NOT NULL,
    actor  text        NOT NULL,
    method text        NOT NULL,
    path   text        NOT NULL,
    body   text,
    reason text
);
CREATE INDEX audit_by_age ON allot_kernel.audit (time);
