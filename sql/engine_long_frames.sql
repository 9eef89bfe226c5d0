-- Long frames and long offsets spill, so memory stays near work_mem.
LOAD 'wrangle';
CREATE SCHEMA engine_long_frames;
SET search_path = engine_long_frames;
SET jit = off;
SET max_parallel_workers_per_gather = 0;
\pset format unaligned
\pset tuples_only on

-- 16MB of text, in one partition
CREATE TABLE wide AS SELECT n, rpad(lpad(n::text, 5, '0'), 1600, 'x') AS pad, n::float8 AS x FROM generate_series(1, 10000) n;
ANALYZE wide;

-- The memory of all running queries, which is read while one of them returns rows
CREATE FUNCTION executor_memory() RETURNS bigint LANGUAGE sql AS $$
    SELECT sum(total_bytes) FROM pg_backend_memory_contexts WHERE name = 'ExecutorState' OR name LIKE 'wrangle%' $$;

-- "expected" is what the first five characters of the result must be.
CREATE FUNCTION check_call(call text, frame text, expected text, OUT wrong bigint, OUT stays_small boolean)
LANGUAGE plpgsql SET wrangle.engine = 'all' SET work_mem = '256kB' SET wrangle.state_mem = '64kB' AS $$
DECLARE
    query text := format('SELECT count(*) FILTER (WHERE left(result::text, 5)::float8 IS DISTINCT FROM %s),
                                 max(CASE WHEN n %% 500 = 0 THEN executor_memory() END) < 5 * 1024 * 1024
                          FROM (SELECT n, %s AS result FROM wide WINDOW w AS (ORDER BY n %s)) t', expected, call, frame);
BEGIN
    IF test.engine_runs(query) THEN
        EXECUTE query INTO wrong, stays_small;
    END IF;
END $$;

SELECT call, frame, outcome.* FROM (VALUES
    ('lag(pad, 6000) OVER w', '', 'CASE WHEN n > 6000 THEN n - 6000 END'),
    ('lead(pad || ''y'', 6000) OVER w', '', 'CASE WHEN n <= 4000 THEN n + 6000 END'),
    ('lag(pad, n / 2) OVER w', '', 'n - n / 2'),
    ('first_value(pad) OVER w', '', '1'),
    ('first_value(pad) OVER w', 'RANGE 6000 PRECEDING', 'greatest(n - 6000, 1)'),
    ('last_value(pad) OVER w', 'GROUPS BETWEEN CURRENT ROW AND 6000 FOLLOWING', 'least(n + 6000, 10000)'),
    ('min(pad) OVER w', 'ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING', 'n'),
    ('min(pad) OVER w', 'ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING EXCLUDE CURRENT ROW', '1 + (n = 1)::int'),
    ('count(pad) OVER w', 'ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING', '10000 - n'),
    ('min(x) OVER w', 'ROWS 6000 PRECEDING', 'greatest(n - 6000, 1)'),
    ('round(sqrt(12 * var_pop(x) OVER w + 1))', 'ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING', '10001 - n')
    ) AS cases (call, frame, expected), check_call(call, frame, expected) AS outcome;

-- Many calls share the one work_mem.
SELECT * FROM check_call((SELECT format('greatest(%s)', string_agg(format('lag(pad, %s) OVER w', k * 200), ', ')) FROM generate_series(1, 40) k),
                         '', 'CASE WHEN n > 200 THEN n - 200 END');

-- Rows that no frame will need again are not kept, and so not written.
CREATE INDEX ON wide (n);
SET wrangle.engine = 'all';
SET work_mem = '1MB';
SET temp_file_limit = 0;
SET enable_seqscan = off;
PREPARE running AS
SELECT count(a), count(b), count(c), count(d), count(e)
FROM (SELECT first_value(pad) OVER w AS a, nth_value(pad, 9) OVER w AS b, max(pad) OVER w AS c, lag(pad, 9) OVER w AS d,
             bit_or(n) OVER w AS e
      FROM wide WINDOW w AS (ORDER BY n)) t;
SELECT test.engine_runs('EXECUTE running');
EXECUTE running;

SET client_min_messages = warning;
DROP SCHEMA engine_long_frames CASCADE;
