-- Apart from schema.sql because it takes seconds to fill and only the claims need it.
CREATE TABLE code (id int PRIMARY KEY, code text NOT NULL UNIQUE, member bigint);
INSERT INTO code SELECT n, md5(n::text) FROM generate_series(1, current_setting('bench.codes')::int) n;
CREATE INDEX ON code (id) WHERE member IS NULL;
ANALYZE code;
