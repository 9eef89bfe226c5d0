-- The engine's sort beside core's, on inputs large enough to reach each of
-- its paths: wide and narrow keys, several merge passes, ties and long values.
LOAD 'wrangle';
CREATE SCHEMA engine_sort;
SET search_path = engine_sort;
CREATE TABLE sample AS
SELECT n AS id, hashint8extended(n, 1) AS wide, test.pick(n, 2, 3) AS narrow, 0 AS same,
       CASE WHEN n % 7 > 0 THEN hashint8extended(n / 9, 3) END AS wide_or_null,
       (test.uniform(n, 4) - 0.5) * 10 ^ test.pick(n, 5, 40) AS float,
       round(test.pick(n, 6, 100000) / 7.0, least(n / 1000, 12)) AS growing_scale,
       'shared prefix ' || test.pick(n, 7, 30000) AS name,
       CASE WHEN n % 9000 = 0 THEN (SELECT string_agg(md5(i::text), '') FROM generate_series(1, n / 10) i)
            ELSE 'short' END AS essay,
       md5((n % 20000)::text)::uuid AS token, repeat('ab', test.pick(n, 8, 40)) || n % 3 AS nested,
       make_interval(test.pick(n, 9, 3) * (n / 69990) * 80000000, n % 3, 0, -30 * (n % 5), n % 49) AS span
FROM generate_series(1, 70000) n;
ANALYZE sample;

-- A window makes the planner take keys that it would leave to a bare Sort.
CREATE FUNCTION sorts_as_core(keys text, memory text) RETURNS boolean
LANGUAGE plpgsql SET wrangle.engine = off SET max_parallel_workers_per_gather = 0 AS $$
DECLARE
    query CONSTANT text := format(
        'SELECT md5(string_agg(concat_ws('' '', id, n, length(essay || '''')), '',''))
         FROM (SELECT id, essay, row_number() OVER (ORDER BY %s, id) n FROM sample) s', keys);
    core text;
    engine text;
BEGIN
    EXECUTE query INTO core;
    PERFORM set_config('wrangle.engine', 'all', true), set_config('work_mem', memory, true);
    EXECUTE query INTO engine;
    RETURN engine = core AND test.plan_has(query, 'WrangleWindow');
END $$;

SELECT keys, sorts_as_core(keys, '64MB') AS in_memory, sorts_as_core(keys, '64kB') AS on_disk
FROM (VALUES ('same'), ('id DESC'), ('wide'), ('narrow DESC, wide_or_null NULLS FIRST, wide DESC'),
             ('float DESC'), ('growing_scale'), ('narrow, name DESC'), ('narrow, ctid DESC'),
             ('essay || '''' DESC'), ('token DESC'), ('nested'), ('span DESC'),
             ('narrow, CASE WHEN id % 2 = 0 THEN nested ELSE nested || '''' END DESC')) v(keys);

-- A merge in which every row ties returns each once.
SET wrangle.engine = 'all';
SET work_mem = '64kB';
SELECT count(*), count(DISTINCT id), min(place), max(place)
FROM (SELECT id, rank() OVER (ORDER BY same) AS place FROM sample) s;

-- The files of a merge in several passes stay within three times the rows.
SET max_parallel_workers_per_gather = 0;
SET temp_file_limit = '1640kB';
SELECT max(place) FROM (SELECT rank() OVER (ORDER BY wide) AS place FROM sample) s;

SET client_min_messages = warning;
DROP SCHEMA engine_sort CASCADE;
