-- How rows travel between processes and through files: whole, in order, in
-- memory while they fit, and counted when they do not.
LOAD 'wrangle';
CREATE SCHEMA engine_exchange;
SET search_path = engine_exchange;
CREATE TABLE sample AS
SELECT n AS id, hashint4(n) AS scrambled, test.pick(n, 1, 3) AS few,
       CASE WHEN n % 10 = 0 THEN n ELSE 0 END AS skewed,
       CASE WHEN n % 3 > 0 THEN 'name ' || repeat('x', n / 15000 * 4) || test.pick(n, 2, 900) END AS name,
       CASE WHEN n > 30000 THEN round(test.pick(n, 3, 100000) / -7.0, n % 4) END AS amount,
       CASE n % 3 WHEN 0 THEN -9223372036854775808 WHEN 1 THEN 9223372036854775807 END AS extreme,
       md5(n::text)::uuid AS token, n * interval '1 min' AS age, test.uniform(n, 4)::float4 AS ratio
FROM generate_series(1, 60000) n;
ANALYZE sample;

SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
SET max_parallel_workers_per_gather = 2;
SET enable_gathermerge = off;
SET jit = off;

-- Whether the query gives core's answer under each work_mem, by a plan with the node.
CREATE FUNCTION agrees(query text, node text) RETURNS text
LANGUAGE plpgsql SET wrangle.engine = off SET work_mem = '64MB' AS $$
DECLARE
    core text;
    engine text;
    memory text;
BEGIN
    EXECUTE query INTO core;
    SET LOCAL wrangle.engine = 'all';
    FOREACH memory IN ARRAY '{64kB, 512kB, 64MB}'::text[] LOOP
        PERFORM set_config('work_mem', memory, true);
        EXECUTE query INTO engine;
        IF NOT test.plan_has(query, node) THEN
            RETURN format('no %s at %s', node, memory);
        ELSIF engine IS DISTINCT FROM core THEN
            RETURN 'differs at ' || memory;
        END IF;
    END LOOP;
    RETURN 'ok';
END $$;

-- A digest of each row with its rank. A row out of order changes the ranks.
CREATE FUNCTION ranked(over text, tail text DEFAULT '') RETURNS text RETURN format(
    'SELECT sum(hash_record_extended(s, 0)) FROM (SELECT *, rank() OVER (%s) FROM sample %s) s', over, tail);

-- One order for all rows: merged in slices, whatever the keys' spread
SELECT keys, agrees(ranked('ORDER BY ' || keys), 'WrangleRuns')
FROM (VALUES ('scrambled'), ('id'), ('id DESC'), ('few'), ('skewed DESC'), ('name DESC, amount')) v(keys);

-- The leader stops while workers are merging for it, and then starts again.
SET enable_material = off;
SELECT agrees('SELECT sum(g * id) FROM generate_series(1, 3) g LEFT JOIN (
    SELECT id FROM sample ORDER BY scrambled, id LIMIT 20000) s ON true', 'WrangleRuns');
RESET enable_material;

-- Partitions in buckets, of which one may have nearly all rows
SELECT keys, agrees(ranked('PARTITION BY ' || keys || ' ORDER BY ratio'), 'Hash Key')
FROM (VALUES ('name'), ('token'), ('amount, few'), ('skewed + 0')) v(keys);

-- Equal strings are one partition, whether stored or computed, and in any collation.
CALL test.create_collation('dictionary', 'und', true);
SELECT agrees(ranked('PARTITION BY CASE WHEN few = 0 THEN name ELSE name || '''' END COLLATE dictionary ORDER BY id'),
              'Hash Key');

SET parallel_leader_participation = off;
SELECT agrees(ranked('ORDER BY scrambled'), 'WrangleRuns') AS funnel,
       agrees(ranked('PARTITION BY name ORDER BY id'), 'Hash Key') AS scatter;
RESET parallel_leader_participation;

SELECT agrees(ranked('ORDER BY scrambled', 'WHERE id + few < 0'), 'Wrangle') AS no_rows;

-- Rows that fit work_mem need no file, and those that do not are counted.
CREATE FUNCTION temp_blocks(query text, memory text, OUT written boolean, OUT read boolean)
LANGUAGE plpgsql SET wrangle.engine = 'all' SET work_mem = '4MB' AS $$
DECLARE
    plan jsonb;
BEGIN
    PERFORM set_config('work_mem', memory, true);
    EXECUTE 'EXPLAIN (ANALYZE, BUFFERS, TIMING OFF, FORMAT JSON) ' || query INTO plan;
    ASSERT plan::text LIKE '%Wrangle%';
    written := (plan -> 0 -> 'Plan' ->> 'Temp Written Blocks')::int > 0;
    read := (plan -> 0 -> 'Plan' ->> 'Temp Read Blocks')::int > 0;
END $$;
CREATE VIEW files AS
SELECT over, memory, t.*
FROM (VALUES ('ORDER BY scrambled'), ('PARTITION BY name ORDER BY id')) v(over), unnest('{256kB, 32MB}'::text[]) memory,
     temp_blocks(format('SELECT max(r) FROM (SELECT rank() OVER (%s) r FROM sample) s', over), memory) t;
TABLE files;
SET max_parallel_workers_per_gather = 0;
TABLE files;

-- One process groups many rows by hash too, unless their order is of use.
SET wrangle.engine = 'all';
\set twice 'SELECT name, id, rank() OVER (PARTITION BY name ORDER BY id) FROM (TABLE sample UNION ALL TABLE sample) u'
SELECT test.plan_has(:'twice', 'Hash Key') AS hashed,
       test.plan_has(:'twice' || ' ORDER BY name, id', 'Hash Key') AS hashed_if_ordered,
       agrees(format('SELECT sum(id * rank) FROM (%s) s', :'twice'), 'WrangleWindow');

SET client_min_messages = warning;
DROP SCHEMA engine_exchange CASCADE;
