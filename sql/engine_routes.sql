-- One query by every route into the executor.  Each answer is compared with
-- core's, and each plan is checked to hold the engine.
CREATE SCHEMA engine_routes;
SET search_path = engine_routes;
CREATE TABLE readings AS
SELECT n AS id, n % 20 AS sensor, test.pick(n, 1, 500) AS level, 'note ' || n AS note
FROM generate_series(1, 6000) n ORDER BY hashint4(n);
ANALYZE readings;

CREATE VIEW changes AS
SELECT id, sensor, note, wrangle.delta(level) OVER w AS change, wrangle.prev(note) OVER w AS last_note,
       sum(level) OVER (PARTITION BY sensor) AS total, rank() OVER (ORDER BY level) AS place
FROM readings WINDOW w AS (PARTITION BY sensor ORDER BY id);

-- The rows' number and a digest of them in order, or what went wrong
CREATE FUNCTION agrees(query text, node text DEFAULT 'WrangleWindow') RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off AS $$
DECLARE
    digest CONSTANT text := format('SELECT count(*), md5(string_agg(s::text, '','')) FROM (%s) s', query);
    core record;
    engine record;
BEGIN
    EXECUTE digest INTO core;
    SET LOCAL wrangle.engine = 'all';
    EXECUTE digest INTO engine;
    EXECUTE 'EXPLAIN (VERBOSE, ANALYZE) ' || query;
    RETURN CASE WHEN NOT test.plan_has(digest, node) THEN 'the plan has no ' || node
                WHEN engine <> core THEN 'differs'
                ELSE 'ok ' || core.count END;
END $$;

SELECT agrees('SELECT * FROM changes ORDER BY id');
SELECT agrees('SELECT * FROM changes WHERE place <= 30 AND (last_note).value > ''note 3'' ORDER BY change, id');

-- Rescans with changing parameters, in the input and in an option
SELECT agrees('SELECT * FROM generate_series(0, 4) g, LATERAL (
    SELECT id, wrangle.delta(level, g + 1) OVER (ORDER BY id) FROM readings WHERE sensor = g) s ORDER BY g, id');
SELECT agrees('SELECT g, (SELECT max(d) FROM (
    SELECT wrangle.delta(level + g * id) OVER (ORDER BY id) d FROM readings WHERE sensor <> g) s)
    FROM generate_series(0, 4) g');
SELECT agrees('SELECT g, ARRAY(SELECT id FROM readings WHERE sensor <> g ORDER BY level * g, id)
    FROM generate_series(0, 4) g', 'WrangleSort');

-- Scans that are abandoned with rows on disk
SET work_mem = '64kB';
SELECT agrees('SELECT * FROM generate_series(0, 4) g, LATERAL (
    SELECT id, count(*) OVER (), lead(note) OVER (ORDER BY id) FROM readings WHERE sensor <> g LIMIT 3) s');
RESET work_mem;

-- A merge join relies on the order that the node promises.
SET enable_hashjoin = off;
SELECT agrees('SELECT a.id, a.n, b.n FROM (SELECT id, count(*) OVER (ORDER BY id) n FROM readings) a
    JOIN (SELECT id, sum(level) OVER (ORDER BY id) n FROM readings) b USING (id) ORDER BY id', 'Merge Join');
RESET enable_hashjoin;

-- Other shapes of input and output
SELECT agrees('SELECT cume_dist() OVER () FROM readings');
SELECT agrees('SELECT id, generate_series(1, ntile(3) OVER (ORDER BY id)) FROM readings ORDER BY 1, 2');
SELECT agrees('SELECT ctid, rank() OVER (ORDER BY ctid DESC) FROM readings');
SELECT agrees('SELECT lag(ctid) OVER (ORDER BY ctid) FROM readings');
SELECT agrees('SELECT a.ctid, b.ctid FROM readings a LEFT JOIN readings b ON b.id = 2 * a.id
    ORDER BY b.ctid NULLS FIRST, a.ctid', 'WrangleSort');
SELECT agrees('SELECT id, lag(r) OVER (ORDER BY ctid) FROM readings r ORDER BY id');
SELECT agrees('SELECT id, lag(array_append(ARRAY[id], level)) OVER (ORDER BY array_append(ARRAY[id], level))
    FROM readings ORDER BY id');
SELECT agrees('SELECT id, sum((SELECT level + 1)) OVER (ORDER BY (SELECT -id)) FROM readings ORDER BY id');
SELECT agrees('SELECT id, sum(100 / level) FILTER (WHERE level <> 0) OVER (ORDER BY id) FROM readings ORDER BY id');
SELECT agrees('WITH RECURSIVE r(id, depth) AS (SELECT id, 0::int8 FROM readings UNION ALL
    SELECT id, depth + rank() OVER (ORDER BY id) FROM r WHERE depth = 0) SELECT * FROM r ORDER BY 1, 2');
SELECT agrees('SELECT id, rank() OVER (ORDER BY note USING ~>~) FROM readings');

-- A generic plan, used more than once
SET plan_cache_mode = force_generic_plan;
PREPARE rise(int, int) AS
SELECT sum(d) AS engine,
       (SELECT sum(a.level - b.level) FROM readings a JOIN readings b ON b.id = a.id - 20 * $1
        WHERE a.sensor < $2) AS by_join
FROM (SELECT wrangle.delta(level, $1) OVER (PARTITION BY sensor ORDER BY id) d FROM readings WHERE sensor < $2) s;
SELECT test.plan_has('EXECUTE rise(1, 5)', 'WrangleWindow');
EXECUTE rise(1, 5);
EXECUTE rise(7, 20);
EXECUTE rise(0, 0);
EXECUTE rise(0, 5);
RESET plan_cache_mode;

-- Cursors: scrolling, interleaved and held
BEGIN;
SET LOCAL work_mem = '64kB';
DECLARE rising SCROLL CURSOR WITH HOLD FOR SELECT id, wrangle.prev_value(id) OVER (ORDER BY id) FROM readings;
DECLARE falling CURSOR FOR SELECT id, wrangle.prev_value(id) OVER (ORDER BY id DESC) FROM readings;
FETCH 2 FROM rising;
FETCH 2 FROM falling;
FETCH LAST FROM rising;
FETCH BACKWARD 2 FROM rising;
FETCH ABSOLUTE 5000 FROM falling;
COMMIT;
FETCH FIRST FROM rising;
CLOSE rising;

-- Parallel plans: with workers, without the leader, without workers, and rescanned
SET parallel_setup_cost = 0;
SET cpu_tuple_cost = 1;
SET enable_gathermerge = off;
SET min_parallel_table_scan_size = 0;
SET max_parallel_workers_per_gather = 2;
CREATE VIEW parallel_checks AS SELECT
    agrees('SELECT sum(d * id) FROM (SELECT id, wrangle.delta(level) OVER (PARTITION BY sensor ORDER BY id) d
            FROM readings) s', 'Hash Key') AS scattered,
    agrees('SELECT * FROM readings ORDER BY level, id', 'WrangleRuns') AS funnelled;
TABLE parallel_checks;
SET parallel_leader_participation = off;
TABLE parallel_checks;
RESET parallel_leader_participation;
SET max_parallel_workers = 0;
TABLE parallel_checks;
RESET max_parallel_workers;
SET enable_material = off;
SELECT agrees('SELECT * FROM (VALUES (1), (2), (3)) v(g) LEFT JOIN (
    SELECT sum(d * id) FROM (SELECT id, wrangle.delta(level) OVER (PARTITION BY sensor ORDER BY id) d
                             FROM readings) s) t ON true', 'Hash Key');
SELECT agrees('SELECT * FROM (VALUES (1), (2), (3)) v(g) LEFT JOIN (
    SELECT * FROM readings ORDER BY level, id OFFSET 5990) t ON true', 'Parallel Custom Scan');
RESET enable_material;
RESET max_parallel_workers_per_gather;
RESET parallel_setup_cost;
RESET cpu_tuple_cost;

-- Row security, and the right to execute
CREATE ROLE regress_engine_reader;
GRANT USAGE ON SCHEMA engine_routes TO regress_engine_reader;
GRANT SELECT ON readings TO regress_engine_reader;
ALTER TABLE readings ENABLE ROW LEVEL SECURITY;
CREATE POLICY even_only ON readings USING (id % 2 = 0);
SET ROLE regress_engine_reader;
SELECT agrees('SELECT DISTINCT wrangle.delta(id) OVER (ORDER BY id) FROM readings ORDER BY 1');
SELECT DISTINCT wrangle.delta(id) OVER (ORDER BY id) FROM readings ORDER BY 1;
RESET ROLE;
BEGIN;
REVOKE EXECUTE ON FUNCTION wrangle.delta(int, int) FROM PUBLIC;
SET ROLE regress_engine_reader;
SELECT test.error_of('SELECT wrangle.delta(id) OVER (ORDER BY id) FROM readings');
ROLLBACK;

SET client_min_messages = warning;
DROP SCHEMA engine_routes CASCADE;
DROP ROLE regress_engine_reader;
