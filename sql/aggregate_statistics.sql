-- median, quantile, mode and count_distinct, against definitions in plain SQL
\pset format unaligned
\pset tuples_only on
SET jit = off;
CREATE SCHEMA statistics;
SET search_path = statistics;

SELECT wrangle.median(x), wrangle.quantile(x, 0.1), wrangle.mode(x), wrangle.count_distinct(x), wrangle.median(x::real)
FROM unnest('{7, 1, NULL, 7, 2, 1, 9}'::int[]) x;
SELECT wrangle.mode(x), wrangle.count_distinct(x) FROM unnest('{"", "", b, a, NULL}'::text[]) x;
SELECT wrangle.median(1), wrangle.quantile(1.5, 1), wrangle.mode(1), wrangle.count_distinct(1) WHERE false;
SELECT wrangle.median(NULL::int), wrangle.mode(''::text), wrangle.count_distinct(NULL::int);
SELECT pg_typeof(wrangle.median(1::int2)), pg_typeof(wrangle.median(1::int8)), pg_typeof(wrangle.quantile(1::real, 0)),
       pg_typeof(wrangle.mode(current_date)), pg_typeof(wrangle.count_distinct(1.5));
SELECT wrangle.median(x) FROM unnest('{9223372036854775807, 9223372036854775806}'::int8[]) x;

-- PostgreSQL's own mode keeps working beside ours.
SET search_path = wrangle;
SELECT mode() WITHIN GROUP (ORDER BY x), median(x) FROM generate_series(1, 3) x;
SET search_path = statistics;

-- Group 0 is large enough to be tallied.  A bit string has an order but no hash.
CREATE TABLE t AS
SELECT id, CASE WHEN id <= 600 THEN 1 + id % 40 ELSE 0 END AS g, id / 7 % 50 AS k,
       nullif(test.pick(id, 1, 300), 0) AS i, nullif(test.pick(id, 2, 9000), 0) / 8.0::float8 AS f,
       round(test.pick(id, 3, 40) / 2.0, 1 + test.pick(id, 4, 3)) AS n,
       repeat('ab', nullif(test.pick(id, 5, 30), 1)) AS s, test.pick(id, 6, 200)::bit(8) AS b
FROM generate_series(1, 20000) id;
ANALYZE t;
CREATE VIEW ours AS
SELECT g, wrangle.median(i)::float8 AS a, wrangle.quantile(f, 0.3) AS b, wrangle.quantile(n, g / 64.0)::float8 AS c,
       wrangle.mode(i) AS d, wrangle.mode(s) AS e, wrangle.mode(b) AS f,
       wrangle.count_distinct(f) AS h, wrangle.count_distinct(s) AS i, wrangle.count_distinct(n) FILTER (WHERE k < 9) AS j
FROM t GROUP BY g;
CREATE TABLE defined AS
SELECT g, percentile_cont(0.5) WITHIN GROUP (ORDER BY i) AS a, percentile_cont(0.3) WITHIN GROUP (ORDER BY f) AS b,
       percentile_cont(g / 64.0) WITHIN GROUP (ORDER BY n) AS c,
       mode() WITHIN GROUP (ORDER BY i) AS d, mode() WITHIN GROUP (ORDER BY nullif(s, '')) AS e,
       mode() WITHIN GROUP (ORDER BY b) AS f,
       count(DISTINCT f) AS h, count(DISTINCT nullif(s, '')) AS i, count(DISTINCT n) FILTER (WHERE k < 9) AS j
FROM t GROUP BY g;
CREATE VIEW same AS SELECT test.rows_of('TABLE ours') = test.rows_of('TABLE defined');
TABLE same;
SET wrangle.engine = 'all';
TABLE same;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
TABLE same;
SET wrangle.engine = off;
SELECT test.plan_has('TABLE ours', 'Partial'), * FROM same;
RESET ALL;
SET jit = off;
SET search_path = statistics;

-- Under a frame, on both executors.  The definition aggregates the frame's array.
CREATE TABLE small AS SELECT * FROM t WHERE id <= 600 AND g <= 8;
SELECT frame, string_agg(DISTINCT regexp_replace(
           test.verify('small', format('wrangle.%s OVER (PARTITION BY g ORDER BY %s)', call, frame),
                       format('(SELECT %s FROM unnest((SELECT xs FROM (SELECT id, array_agg(%s) OVER (PARTITION BY g ORDER BY %s) xs
                                FROM small) a WHERE a.id = t.id)) x)', definition, value, frame)), ' \d+', ''), '; ')
FROM (VALUES ('quantile(f, 0.3)', 'f', 'percentile_cont(0.3) WITHIN GROUP (ORDER BY x)'),
             ('median(n)', 'n', 'wrangle.median(x)'),
             ('mode(s)', 's', $$mode() WITHIN GROUP (ORDER BY nullif(x, ''))$$),
             ('count_distinct(n)', 'n', 'count(DISTINCT x)')) AS calls (call, value, definition),
     unnest(ARRAY['id', 'id ROWS 3 PRECEDING', 'id ROWS BETWEEN 2 FOLLOWING AND UNBOUNDED FOLLOWING',
                  'id ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING',
                  'id RANGE BETWEEN 100 PRECEDING AND 50 FOLLOWING',
                  'id / 100 GROUPS BETWEEN 1 PRECEDING AND 1 FOLLOWING EXCLUDE GROUP',
                  'id ROWS BETWEEN 4 PRECEDING AND 4 FOLLOWING EXCLUDE CURRENT ROW']) frame
GROUP BY frame ORDER BY frame COLLATE "C";

-- The aggregates of time slide under EXCLUDE too, and give what core gives.
SELECT call, string_agg(DISTINCT test.verify('(SELECT id, 0 AS g, i, f, s FROM small)', expression, expression), '; ')
FROM unnest(ARRAY['first(s, i)', 'last(f, i % 9)', 'time_avg(f, id)', 'time_avg(i, id % 17)']) call,
     unnest(ARRAY['id ROWS BETWEEN 20 PRECEDING AND 20 FOLLOWING EXCLUDE CURRENT ROW',
                  'id / 5 GROUPS BETWEEN UNBOUNDED PRECEDING AND 3 FOLLOWING EXCLUDE TIES',
                  'id / 5 RANGE BETWEEN 4 PRECEDING AND UNBOUNDED FOLLOWING EXCLUDE GROUP']) frame,
     format('wrangle.%s OVER (ORDER BY %s)', call, frame) expression
GROUP BY call ORDER BY call COLLATE "C";

-- They give what the rolling functions give, to the last digit shown.
SELECT count(*) FILTER (WHERE differs) FROM (
    SELECT (wrangle.median(n) OVER w, wrangle.quantile(i, 0.9) OVER w, wrangle.mode(n) OVER w, wrangle.count_distinct(s) OVER w)::text <>
           (wrangle.rolling_median(n, 99) OVER w, wrangle.rolling_quantile(i, 0.9, 99) OVER w,
            wrangle.rolling_mode(n, 99) OVER w, wrangle.rolling_count_distinct(s, 99) OVER w)::text AS differs
    FROM t WINDOW w AS (ORDER BY id ROWS 99 PRECEDING)) s;

-- In steps, where text is read as numbers
SET DateStyle = ISO;
SELECT test.rows_of(wrangle.resample($$SELECT date '2024-01-01' + 2 * (n / 3) AS date, (n * n)::text AS v FROM generate_series(0, 5) n$$,
    'median(v) as a, quantile(v, 0.25) as b, mode(v) as c, count_distinct(v) as d', NULL));
SELECT test.rows_of(wrangle.partition('SELECT n, n % 2 AS v FROM generate_series(1, 4) n',
    'median(v) over (rows 1 preceding) as a, mode(v) as b, count_distinct(v) as c', order_by => 'n'));

-- Bad input, and the limit on memory
SELECT test.error_of(format('SELECT wrangle.%s %s FROM t', call, frame))
FROM unnest(ARRAY['quantile(i, 95)', 'quantile(i, NULL)', 'quantile(i, k / 100.0)', 'mode(to_json(i))']) call,
     unnest(ARRAY['', 'OVER (ORDER BY id ROWS 9 PRECEDING)']) frame
ORDER BY call COLLATE "C", frame;
SET wrangle.state_mem = '128kB';
SELECT wrangle.time_avg(n, n) FROM generate_series(1, 100000) n;
SELECT split_part(test.error_of(format('SELECT wrangle.%s %s FROM t', call, frame)), E'\n', 1)
FROM unnest(ARRAY['median(n)', 'count_distinct(id)', 'count_distinct(k)']) call,
     unnest(ARRAY['', 'OVER (ORDER BY id)']) frame
ORDER BY call COLLATE "C", frame;

SET client_min_messages = warning;
DROP SCHEMA statistics CASCADE;
