-- The engine reads a table a page at a time, and sees the rows that core's scan does.
-- test/heap_pages.py has the cases that need several connections.
CREATE SCHEMA engine_heap;
SET search_path = engine_heap;
\pset format unaligned
\pset tuples_only on
LOAD 'wrangle';
SET jit = off;

CREATE FUNCTION digest(query text, engine text, workers int, memory text) RETURNS text LANGUAGE plpgsql
SET wrangle.engine = off SET max_parallel_workers_per_gather = 0 SET work_mem = '4MB'
SET parallel_setup_cost = 0 SET parallel_tuple_cost = 0 SET min_parallel_table_scan_size = 0 AS $$
DECLARE
    result text;
BEGIN
    PERFORM set_config('wrangle.engine', engine, true), set_config('work_mem', memory, true),
            set_config('max_parallel_workers_per_gather', workers::text, true);
    query := format('SELECT count(*) || '' rows '' || coalesce(sum(hashtext(whole::text)), 0) FROM (%s) whole', query);
    IF engine = 'all' AND NOT test.plan_has(query, 'Wrangle') THEN
        RETURN 'the engine did not run';
    END IF;
    EXECUTE query INTO result;
    RETURN result;
END $$;

-- Reads some columns under a window: serially, with little memory, and in parallel.
CREATE FUNCTION same_as_core(columns text, source text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    query CONSTANT text := format('SELECT %s, wrangle.delta(id) OVER (PARTITION BY id %% 9 ORDER BY id) FROM %s', columns, source);
    core CONSTANT text := digest(query, 'off', 0, '4MB');
    engine CONSTANT text[] := ARRAY[digest(query, 'all', 0, '4MB'), digest(query, 'all', 0, '64kB'), digest(query, 'all', 2, '4MB')];
BEGIN
    RETURN CASE WHEN core = ALL (engine) THEN 'ok, ' || split_part(core, ' ', 1) ELSE format('%s, not %s', engine, core) END;
END $$;

-- The proof that pages are used: a filter that counts its calls sees a page's rows before any is computed.
CREATE SEQUENCE calls;
CREATE FUNCTION tick(int) RETURNS bigint STABLE LANGUAGE plpgsql AS $$ BEGIN RETURN nextval('calls'); END $$;
CREATE FUNCTION reads_pages(source text) RETURNS boolean LANGUAGE plpgsql SET wrangle.engine = 'all' AS $$
DECLARE
    gap bigint;
BEGIN
    EXECUTE format('SELECT max(b - a) FROM (SELECT a, b, rank() OVER (ORDER BY a) AS n
                    FROM (SELECT tick(id) AS a, tick(-id) AS b FROM %s OFFSET 0) s) w WHERE n > 0', source) INTO gap;
    RETURN gap > 1;
END $$;

-- Every width and alignment, in every order of fixed and varying, with NULLs on some pages only.
CREATE TABLE kinds AS
SELECT id, b, CASE WHEN test.pick(id, 1, 3) > 0 OR id > 600 THEN id::int2 END AS s, repeat('t', test.pick(id, 2, 9)) AS t,
       id * 1000000007::int8 AS l, (id % 256 - 128)::"char" AS c, id::float4 AS r,
       CASE WHEN test.pick(id, 3, 2) > 0 OR id < 900 THEN repeat('u', 120 + test.pick(id, 4, 12)) END AS u,
       md5(id::text)::uuid AS k, CASE WHEN b THEN id * interval '1 s' END AS i, id * 0.25 AS n, ARRAY[id::float8] AS a,
       ('08:00:2b:01:02:' || to_hex(16 + id % 200))::macaddr AS m, id::text::name AS name, nullif(id % 500, 0)::float8 AS f
FROM generate_series(1, 1500) id, LATERAL (SELECT test.pick(id, 5, 2) = 0 AS b) flag;
ANALYZE kinds;
SELECT reads_pages('kinds');
SELECT attname, same_as_core(attname, 'kinds') FROM pg_attribute
WHERE attrelid = 'kinds'::regclass AND (attnum > 0 OR attname IN ('ctid', 'tableoid', 'xmin')) ORDER BY attnum;
SELECT same_as_core('*', 'kinds'), same_as_core('kinds', 'kinds'), same_as_core('ctid, f + 1, n', 'kinds WHERE b AND u IS NULL');

-- Added columns have their default in older rows, and dropped ones still take room there.
CREATE TABLE altered AS SELECT id, 'x' || id AS gone, id::int8 AS gone_too, nullif(id % 3, 0) AS kept FROM generate_series(1, 500) id;
ALTER TABLE altered ADD bare int, ADD five int8 DEFAULT 5, ADD word text DEFAULT 'word', ADD long text DEFAULT repeat('long', 99),
                    ADD e1 int, ADD e2 int DEFAULT 2, ADD e3 interval DEFAULT '3 days';
SELECT same_as_core('*', 'altered');
INSERT INTO altered (id, gone, bare, five, word) SELECT id, 'y', id, nullif(id % 2, 0), NULL FROM generate_series(501, 900) id;
ALTER TABLE altered DROP gone, DROP gone_too, ADD last numeric DEFAULT 1.50;
INSERT INTO altered (id, last) SELECT id, id FROM generate_series(901, 1000) id;
SELECT reads_pages('altered'), same_as_core('*', 'altered'), same_as_core('last * five', 'altered WHERE word > ''a''');
CREATE TABLE bare ();
INSERT INTO bare SELECT FROM generate_series(1, 700);
ALTER TABLE bare ADD id int DEFAULT 0;
SELECT same_as_core('id', 'bare');
CREATE TABLE generated (id int, twice int GENERATED ALWAYS AS (2 * id) STORED);
SELECT same_as_core('*', 'generated');
INSERT INTO generated SELECT generate_series(1, 300);
SELECT same_as_core('*', 'generated');

-- Compressed values, values stored out of line, and four-byte headers on short values
CREATE TABLE toasted (id int, flag bool, plain text, packed text, outside text, big numeric, after int2);
ALTER TABLE toasted ALTER plain SET STORAGE PLAIN, ALTER outside SET STORAGE EXTERNAL;
INSERT INTO toasted
SELECT id, true, id, repeat('ab', id % 4 * 3000), repeat(md5(id::text), id % 3 * 200), 10::numeric ^ (id % 5 * 3000) - 1, id
FROM generate_series(1, 200) id;
SELECT same_as_core('*', 'toasted'), same_as_core('after', 'toasted WHERE packed <> outside AND big + 1 > 5');

-- HOT chains, before and after pruning, and a transaction's own changes
CREATE TABLE hot (id int PRIMARY KEY, v text) WITH (fillfactor = 30, autovacuum_enabled = off);
INSERT INTO hot SELECT id, 0 FROM generate_series(1, 1000) id;
BEGIN;
UPDATE hot SET v = v || 1 WHERE id % 2 = 0;
UPDATE hot SET v = v || 2 WHERE id % 3 = 0;
SELECT pg_stat_get_xact_tuples_hot_updated('hot'::regclass);
SAVEPOINT undone;
UPDATE hot SET v = 'undone' WHERE id % 5 = 0;
ROLLBACK TO undone;
DELETE FROM hot WHERE id BETWEEN 200 AND 499;
SELECT same_as_core('ctid, v', 'hot');
COMMIT;
SELECT same_as_core('ctid, v', 'hot');
VACUUM hot;
SELECT same_as_core('ctid, v', 'hot');

-- A statement does not see the rows that it writes.
SET wrangle.engine = 'all';
INSERT INTO hot SELECT id + 1000, lag(v) OVER () FROM hot;
RESET wrangle.engine;
SELECT count(*) FROM hot;

CREATE TEMPORARY TABLE private AS TABLE kinds;
SELECT reads_pages('private'), same_as_core('*', 'private');

-- Each partition or child has its own column numbers.
CREATE TABLE parted (id int, t text, n numeric) PARTITION BY RANGE (id);
CREATE TABLE parted_1 PARTITION OF parted FOR VALUES FROM (1) TO (500);
CREATE TABLE parted_2 (n numeric, gone int2, t text, id int);
ALTER TABLE parted_2 DROP gone;
ALTER TABLE parted ATTACH PARTITION parted_2 FOR VALUES FROM (500) TO (1000);
CREATE TABLE parted_3 PARTITION OF parted FOR VALUES FROM (1000) TO (2000) PARTITION BY HASH (id);
CREATE TABLE parted_30 PARTITION OF parted_3 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE parted_31 PARTITION OF parted_3 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
CREATE TABLE parted_empty PARTITION OF parted DEFAULT;
INSERT INTO parted SELECT id, u, n FROM kinds;
ANALYZE parted;
CREATE TABLE parent (id int, t text);
CREATE TABLE child (extra int, t text, id int);
ALTER TABLE child INHERIT parent;
INSERT INTO parent SELECT id, t FROM kinds WHERE id <= 300;
INSERT INTO child SELECT 0, t, id FROM kinds WHERE id > 300;
SELECT reads_pages('parted'), reads_pages('parent');
SELECT source, same_as_core('s.*', format('(%s) s', source)) FROM unnest(ARRAY[
    'SELECT tableoid, ctid, * FROM parted',
    'SELECT * FROM parted WHERE id > (SELECT 700) AND n < 300',
    'SELECT * FROM parted WHERE id < 600 + length(current_user) * 0',
    'SELECT * FROM parted WHERE id < (SELECT NULL::int)',
    'SELECT * FROM parted WHERE length(current_user) = 0',
    'SELECT * FROM parted WHERE length(current_user) > 0',
    'SELECT tableoid, * FROM parent',
    'SELECT id, t FROM parent UNION ALL SELECT -g, g::text FROM generate_series(1, 99) g UNION ALL SELECT 0, NULL']) source;

-- Rescans, with and without a changed parameter, and after stopping early
SELECT coalesce(nullif(digest(query, 'all', 0, '4MB'), digest(query, 'off', 0, '4MB')), 'ok') FROM unnest(ARRAY[
    'SELECT * FROM generate_series(0, 1500, 250) g, LATERAL (SELECT lag(t) OVER (ORDER BY id) FROM parted WHERE id > g) s',
    'SELECT g, (SELECT wrangle.delta(id) OVER () + g FROM kinds OFFSET g LIMIT 1) FROM generate_series(1, 1500, 250) g',
    'SELECT g, (SELECT wrangle.delta(id) OVER () FROM parted WHERE id > g OFFSET 200 LIMIT 1) FROM generate_series(1, 1500, 250) g']) query;

-- A policy runs before the user's conditions and expressions, which never see a hidden row.
CREATE TABLE guarded AS SELECT id, id % 4 AS owner FROM generate_series(1, 4000) id;
ANALYZE guarded;
ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;
CREATE FUNCTION is_mine(owner int) RETURNS boolean STABLE PARALLEL SAFE COST 9000 LANGUAGE plpgsql AS $$ BEGIN RETURN nullif(owner, 3) = 1; END $$;
CREATE POLICY mine ON guarded USING (is_mine(owner));
CREATE VIEW barrier WITH (security_barrier) AS SELECT * FROM guarded WHERE is_mine(owner);
CREATE FUNCTION watch(owner int) RETURNS boolean STABLE PARALLEL SAFE COST 0.001 LANGUAGE plpgsql AS $$
BEGIN
    ASSERT owner = 1, 'saw a hidden row';
    RETURN true;
END $$;
CREATE ROLE regress_heap_reader;
GRANT USAGE ON SCHEMA engine_heap TO regress_heap_reader;
GRANT SELECT ON guarded, barrier TO regress_heap_reader;
GRANT USAGE ON calls TO regress_heap_reader;
SET ROLE regress_heap_reader;
SELECT reads_pages(source), same_as_core('watch(owner)', source || ' WHERE watch(owner) AND 1 / owner > 0')
FROM unnest('{guarded, barrier}'::text[]) source;
RESET ROLE;

-- The table's statistics and EXPLAIN ANALYZE count what core would.
CREATE FUNCTION counts(query text) RETURNS SETOF text LANGUAGE plpgsql
SET wrangle.engine = 'all' SET max_parallel_workers_per_gather = 0 AS $$
DECLARE
    plan jsonb;
BEGIN
    EXECUTE 'EXPLAIN (ANALYZE, FORMAT JSON) ' || query INTO plan;
    RETURN QUERY
    SELECT concat_ws(' ', n ->> 'Node Type', n ->> 'Relation Name', 'rows', (n -> 'Actual Rows')::int,
                     'loops', n -> 'Actual Loops', 'removed ' || (n ->> 'Rows Removed by Filter'))
    FROM jsonb_path_query(plan, 'strict $.** ? (exists (@."Node Type"))') n;
END $$;
BEGIN;
SELECT pg_stat_get_xact_numscans('kinds'::regclass) AS scans, pg_stat_get_xact_tuples_returned('kinds'::regclass) AS tuples \gset
SELECT counts('SELECT wrangle.delta(d) OVER (ORDER BY d) FROM (SELECT id - lag(id, 2) OVER (ORDER BY id) AS d, id FROM kinds WHERE id <= 1000) s WHERE id % 4 < 1');
SELECT pg_stat_get_xact_numscans('kinds'::regclass) - :scans, pg_stat_get_xact_tuples_returned('kinds'::regclass) - :tuples;
COMMIT;
SELECT counts('SELECT wrangle.delta(id) OVER (ORDER BY n) FROM parted WHERE id >= (SELECT 600) AND id + 0 <= 700');

SET client_min_messages = warning;
DROP TABLE private;
DROP SCHEMA engine_heap CASCADE;
DROP ROLE regress_heap_reader;
