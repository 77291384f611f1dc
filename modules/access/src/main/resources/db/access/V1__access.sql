CREATE TABLE allot_access.api_key (
    id         uuid        PRIMARY KEY,
    name       text        NOT NULL,
    role       text        NOT NULL CONSTRAINT api_key_role_is_known CHECK (role IN ('read', 'app', 'admin')),
    hash       bytea       NOT NULL CONSTRAINT api_key_is_unique UNIQUE,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);
