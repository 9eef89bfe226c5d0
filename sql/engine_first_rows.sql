-- The first rows of each group, and DISTINCT ON, without sorting the rest.
LOAD 'wrangle';
CREATE SCHEMA engine_first_rows;
SET search_path = engine_first_rows;
\pset format unaligned
\pset tuples_only on
CREATE TABLE t AS
SELECT n AS id, n % 7 AS few, test.pick(n, 1, 4000) AS many, 'k' || test.pick(n, 2, 50) AS name,
       CASE WHEN n % 9 > 0 THEN round(test.pick(n, 3, 5000) / 8.0, 3 + n % 2) END AS price,
       1e30 + test.pick(n, 4, 1000) AS huge, md5((n % 5000)::text) AS word,
       (ARRAY[-9223372036854775808, -9223372036854775807, 0, 9223372036854775806, 9223372036854775807, NULL])
           [1 + test.pick(n, 5, 6)]::int8 AS edge,
       repeat('x', 200) || n AS pad
FROM generate_series(1, 12000) n;
ANALYZE t;

-- Compares with core in memory, on disk and in parallel.  Returns the number of rows.
CREATE FUNCTION agrees(query text, node text DEFAULT 'WrangleFirstRows') RETURNS text LANGUAGE plpgsql
SET wrangle.engine = off SET work_mem = '4MB' SET parallel_setup_cost = 0 SET min_parallel_table_scan_size = 0
SET max_parallel_workers_per_gather = 0 AS $$
DECLARE
    digest CONSTANT text := format('SELECT count(*), sum(hashtext(s::text)) FROM (%s) s', query);
    core record;
    engine record;
    setting text[];
BEGIN
    EXECUTE digest INTO core;
    SET LOCAL wrangle.engine = 'all';
    IF NOT test.plan_has(digest, node) THEN
        RETURN 'the plan has no ' || node;
    END IF;
    FOREACH setting SLICE 1 IN ARRAY '{{4MB, 0}, {64kB, 0}, {4MB, 1}}'::text[] LOOP
        PERFORM set_config('work_mem', setting[1], true), set_config('max_parallel_workers_per_gather', setting[2], true);
        EXECUTE digest INTO engine;
        IF engine IS DISTINCT FROM core THEN
            RETURN 'differs at ' || setting::text;
        END IF;
    END LOOP;
    RETURN 'ok ' || core.count;
END $$;

SELECT call, filter, agrees(format('SELECT * FROM (SELECT id, %s AS place FROM t) r WHERE %s', call, filter))
FROM (VALUES
    ('row_number() OVER (PARTITION BY many ORDER BY id DESC)', 'place = 1'),
    ('row_number() OVER (PARTITION BY few ORDER BY id)', 'place < 4 AND id % 2 = 0'),
    ('row_number() OVER (ORDER BY price DESC NULLS LAST, id)', 'place BETWEEN 5 AND 100'),
    ('row_number() OVER (PARTITION BY name, few ORDER BY edge, id)', 'place IN (1, 3)'),
    ('row_number() OVER (PARTITION BY few ORDER BY word, id)', '(SELECT 5) >= place'),
    ('row_number() OVER (PARTITION BY few ORDER BY id)', 'place <= 0'),
    ('row_number() OVER (PARTITION BY few ORDER BY id)', 'place <= (SELECT 9223372036854775807)'),
    ('row_number() OVER (PARTITION BY few ORDER BY id) = 1', 'place'),
    ('rank() OVER (PARTITION BY name ORDER BY price)', 'place <= 3'),
    ('rank() OVER (PARTITION BY name ORDER BY price DESC)', 'place <= 3'),
    ('rank() OVER (PARTITION BY few ORDER BY huge)', 'place <= 3'),
    ('rank() OVER (PARTITION BY price ORDER BY edge DESC NULLS LAST)', 'place = 1'),
    ('rank() OVER (PARTITION BY few ORDER BY id * interval ''1 hour'' DESC)', 'place <= 3'),
    ('rank() OVER (PARTITION BY few ORDER BY md5(id::text)::uuid)', 'place <= 3'),
    ('dense_rank() OVER (PARTITION BY few ORDER BY edge)', 'place <= 2'),
    ('dense_rank() OVER (PARTITION BY few ORDER BY word DESC)', 'place <= 6')) v(call, filter);

-- Other calls may look back.  One that looks ahead needs every row.
SELECT agrees('SELECT place, total FROM (SELECT row_number() OVER w AS place, sum(id) OVER w AS total FROM t
    WINDOW w AS (PARTITION BY name ORDER BY few)) r WHERE place <= 2');
SELECT agrees('SELECT * FROM (SELECT row_number() OVER w AS place, lead(id) OVER w FROM t
    WINDOW w AS (PARTITION BY name ORDER BY id)) r WHERE place <= 2');
SELECT agrees('SELECT * FROM (SELECT rank() OVER (PARTITION BY name ORDER BY id) AS place FROM t ORDER BY id LIMIT 500) r
    WHERE place IN (1, 2)');

-- The filter belongs to the second of two subqueries.
SELECT agrees('SELECT * FROM (SELECT id, rank() OVER (PARTITION BY few ORDER BY id DESC) AS a FROM t) x
    JOIN (SELECT id, rank() OVER (PARTITION BY few ORDER BY id) AS b FROM t) y USING (id) WHERE b IN (1, 2)');

-- A wide row's other columns are fetched for the survivors alone.
SELECT agrees('SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY few ORDER BY id DESC) AS place FROM t) r
    WHERE place = 1', 'Fetches Late');
SELECT agrees('SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY few ORDER BY id DESC) AS place FROM t) r
    WHERE place <= (SELECT 100000000)', 'Fetches Late');

-- Rescans with a new limit
SELECT agrees('SELECT k, (SELECT sum(id) FROM (SELECT id, rank() OVER (PARTITION BY few ORDER BY price) AS place FROM t) r
    WHERE place <= k) FROM generate_series(0, 3) k');

SELECT agrees('SELECT DISTINCT ON (many) * FROM t ORDER BY many, price DESC, id');
SELECT agrees('SELECT DISTINCT ON (name, few) name, few FROM t');
SELECT agrees('SELECT DISTINCT ON (few) id FROM t WHERE price > 5 ORDER BY few DESC, word, id');

-- Windows share one sort across permuted and redundant keys, levels and ORDER BY.
SET wrangle.engine = 'all';
EXPLAIN (COSTS OFF)
SELECT rank() OVER (PARTITION BY few, name, few ORDER BY many), rank() OVER (PARTITION BY name ORDER BY edge, few)
FROM t WHERE edge = 0 ORDER BY name DESC, few, many, id;
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
\set nested 'SELECT sum(x) FROM (SELECT sum(step) OVER (PARTITION BY many ORDER BY id) AS x FROM (SELECT many, id, id - lag(id) OVER (PARTITION BY many ORDER BY id) AS step FROM t) a) b'
EXPLAIN (COSTS OFF) :nested;
SELECT agrees(:'nested', 'Presorted Key');

SET client_min_messages = warning;
DROP SCHEMA engine_first_rows CASCADE;
