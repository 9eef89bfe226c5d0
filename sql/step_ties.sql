CREATE SCHEMA step_ties;
SET search_path = step_ties;
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE FUNCTION sorted_by(source text) RETURNS text
RETURN substring(wrangle.order_by(source, 'x') FROM '.*\nORDER BY (.*)$');

CREATE TABLE keyed (a int, b text, x int, PRIMARY KEY (b, a));
CREATE TABLE heap (x int);
CREATE TABLE parted (x int) PARTITION BY RANGE (x);
CREATE TABLE part PARTITION OF parted DEFAULT;
CREATE TABLE parent (a int PRIMARY KEY, x int);
CREATE TABLE child () INHERITS (parent);
CREATE VIEW plain_view AS TABLE heap;
CREATE MATERIALIZED VIEW stored_view AS TABLE heap;
CREATE FOREIGN DATA WRAPPER step_ties;
CREATE SERVER step_ties FOREIGN DATA WRAPPER step_ties;
CREATE TABLE partly_remote (x int) PARTITION BY RANGE (x);
CREATE FOREIGN TABLE remote PARTITION OF partly_remote DEFAULT SERVER step_ties;

SELECT source, sorted_by(source) FROM unnest(ARRAY[
    'keyed', 'heap', 'parted', 'parent', 'plain_view', 'stored_view', 'remote', 'partly_remote',
    'SELECT x, a AS renamed, b FROM keyed WHERE x > 0',
    'SELECT x, a FROM keyed',
    'SELECT x, a + 0 AS a, b FROM keyed',
    'SELECT keyed.* FROM keyed, generate_series(1, 2)',
    'SELECT *, generate_series(1, 2) FROM keyed',
    'TABLE keyed UNION ALL TABLE keyed',
    'TABLE keyed ORDER BY a',
    'TABLE heap']) AS source;
SELECT sorted_by(wrangle.keep(wrangle.partition('keyed', 'count(*)'), 'true')) AS nested,
       sorted_by(wrangle.partition('keyed', 'count(*) as a')) AS key_replaced;

-- Keys hold through views, WITH queries and a recipe's levels.
CREATE VIEW renamed (x, k1, k2) AS SELECT x, a, b FROM keyed WHERE x >= 0;
CREATE VIEW on_view WITH (security_barrier) AS SELECT k2, k1, x FROM renamed;
CREATE VIEW doubled AS SELECT keyed.* FROM keyed, generate_series(1, 2);
CREATE VIEW looped AS SELECT 1 AS x;
CREATE OR REPLACE VIEW looped AS TABLE looped;
SELECT source, sorted_by(source) FROM unnest(ARRAY[
    'renamed', 'on_view', 'SELECT k1, x FROM on_view', 'doubled', 'looped',
    'WITH p AS (TABLE on_view), q (c, d) AS (TABLE p) SELECT * FROM (TABLE q) s',
    'WITH p AS (TABLE keyed), q AS (TABLE p) SELECT * FROM (WITH p AS (TABLE doubled) TABLE q) s',
    'WITH p AS (TABLE keyed) SELECT * FROM (WITH p AS (TABLE doubled) TABLE p) s',
    'WITH RECURSIVE p AS (TABLE keyed UNION ALL TABLE p) TABLE p']) AS source;
SELECT sorted_by(wrangle.recipe('on_view', $$derive value: PREV(x, 1) order: x as: 'p'
                                             derive value: PREV(p, 1) order: p as: 'q'$$));
CREATE TABLE readings (id int PRIMARY KEY, meter text, date date, v int);
CREATE VIEW readings_view AS TABLE readings;
INSERT INTO readings VALUES (1, 'm', '2024-01-01', 5), (2, 'm', '2024-01-02', 8);
SELECT wrangle.delta_kpi('readings_view');
SELECT wrangle.delta_kpi(wrangle.recipe('readings_view', 'keep row: RANK() > 0 order: v'));
SELECT wrangle.delta_kpi('readings_view', 'meter') :run

-- An identity or serial column comes after the primary key, and before ctid.
CREATE TABLE numbered (x int, line bigint GENERATED ALWAYS AS IDENTITY);
CREATE TABLE serial_table (x int DEFAULT 0 NOT NULL, line smallserial);
CREATE TABLE both_kinds (line serial, x int, code text PRIMARY KEY);
CREATE TABLE mixed_parent (x int);
CREATE FOREIGN TABLE remote_child () INHERITS (mixed_parent) SERVER step_ties;
CREATE TABLE keyed_parent (a int PRIMARY KEY, x int);
CREATE FOREIGN TABLE keyed_child () INHERITS (keyed_parent) SERVER step_ties;
SELECT source, sorted_by(source) FROM unnest(ARRAY[
    'numbered', 'serial_table', 'both_kinds', 'SELECT x, line FROM both_kinds',
    'mixed_parent', 'keyed_parent']) AS source;

-- Physical position is the whole order only on request.
CREATE TABLE halves (x int) PARTITION BY RANGE (x);
CREATE TABLE low PARTITION OF halves FOR VALUES FROM (0) TO (10);
CREATE TABLE high PARTITION OF halves DEFAULT;
INSERT INTO halves VALUES (2), (1), (12), (11);
INSERT INTO numbered VALUES (7), (8);
UPDATE numbered SET x = 9 WHERE x = 7;
SELECT wrangle.recipe('low', 'derive value: FILL(x)');
SELECT wrangle.recipe('low', 'derive value: $sourcerownumber');
SELECT wrangle.recipe('halves', 'derive value: $sourcerownumber', ties => ties)
FROM unnest('{ctid, CTID desc}'::text[]) AS ties :run
SELECT wrangle.recipe('numbered', 'derive value: PREV(x, 1)') :run

-- A window's blanks go last in both directions; a descending sort's go first.
SELECT wrangle.recipe('VALUES (5), (NULL), (9)', $$derive value: RANK() order: -column1 as: 'rank'
                                                   sort order: -column1$$) :run

-- TimescaleDB lists its hypertables here.  A compressed chunk has no ctid.
BEGIN;
CREATE SCHEMA _timescaledb_catalog CREATE TABLE hypertable (id int, schema_name name, table_name name);
INSERT INTO _timescaledb_catalog.hypertable VALUES (1, 'step_ties', 'heap'), (2, 'step_ties', 'parent');
SELECT sorted_by('heap') AS no_chunks_yet, sorted_by('parent') AS with_key, sorted_by('child') AS chunk,
       sorted_by('part') AS other;
ROLLBACK;

-- Citus lists its tables in this catalog.  Their ctids repeat across shards.
BEGIN;
SET LOCAL allow_system_table_mods = on;
CREATE TABLE pg_catalog.pg_dist_partition (logicalrelid regclass);
INSERT INTO pg_dist_partition VALUES ('heap'), ('keyed');
SELECT sorted_by('heap') AS distributed, sorted_by('keyed') AS with_key, sorted_by('part') AS local;
-- Its workers lack the connection's time zone, so the SQL names it.
SET LOCAL TimeZone = CET;
CREATE VIEW stamped AS SELECT timestamptz '2024-07-01 22:30Z' AS date FROM heap RIGHT JOIN (SELECT) one ON true;
SELECT wrangle.fill_gaps('stamped', NULL, stop => '2024-07-03') AS query \gset
SET LOCAL TimeZone = UTC;
SET LOCAL DateStyle = ISO;
:query;
ROLLBACK;

-- Only what the caller may read breaks ties.
CREATE ROLE regress_step_ties;
GRANT USAGE ON SCHEMA step_ties TO regress_step_ties;
GRANT SELECT (x) ON heap TO regress_step_ties;
GRANT SELECT (a, x) ON keyed TO regress_step_ties;
GRANT SELECT ON on_view TO regress_step_ties;
GRANT SELECT (x, k1) ON renamed TO regress_step_ties;
SET ROLE regress_step_ties;
SELECT sorted_by('heap') AS heap, sorted_by('keyed') AS keyed, sorted_by('on_view') AS on_view, sorted_by('renamed') AS renamed;
SELECT wrangle.order_by('heap', 'x') :run
RESET ROLE;

-- The tie-break decides positions, but never splits a rank.
INSERT INTO keyed VALUES (3, 'k', 1), (1, 'k', 1), (2, 'k', 1), (4, 'k', 0);
SELECT wrangle.order_by(wrangle.partition('keyed',
    'row_number(), ntile(2), prev(a), rank(), dense_rank(), cume_dist()', order_by => 'x', ties => ties), 'a')
FROM unnest(ARRAY[NULL, 'a desc']) AS ties :run

-- A filter on the partition key reaches the index beneath each step's view.
CREATE TABLE big AS SELECT id, date '2024-01-01' + d AS date, d AS x
FROM generate_series(1, 300) id, generate_series(1, 10) d;
CREATE INDEX big_id ON big (id);
ANALYZE big;
CREATE FUNCTION uses_index(query text) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    plan json;
BEGIN
    PERFORM wrangle.create_view('filtered', query, replace => true);
    EXECUTE 'EXPLAIN (FORMAT JSON) SELECT * FROM filtered WHERE id = 7' INTO plan;
    RETURN plan::text LIKE '%"Index Name": "big_id"%';
END $$;
SELECT uses_index(wrangle.delta_kpi('big')) AS delta_kpi,
       uses_index(wrangle.delta_kpi('big', grain => 'day')) AS with_grain,
       uses_index(wrangle.partition('big', 'sum(x), rank(), prev(x)', 'id', 'date')) AS partition,
       uses_index(wrangle.order_by('big', 'x')) AS order_by,
       uses_index(wrangle.keep(wrangle.delta_kpi(wrangle.fill_gaps('big')), 'delta_x > 0')) AS nested,
       uses_index(wrangle.partition('big', 'sum(x)', 'date')) AS other_key;

SET client_min_messages = warning;
DROP SCHEMA step_ties CASCADE;
DROP FOREIGN DATA WRAPPER step_ties CASCADE;
DROP ROLE regress_step_ties;
