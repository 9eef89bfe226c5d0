-- time_avg, against its definition in plain SQL
\pset format unaligned
\pset tuples_only on
CREATE TABLE held AS
SELECT id, test.pick(id, 1, 5) AS g, nullif(test.pick(id, 2, 60), 0) AS at, nullif(test.pick(id, 3, 20), 0) - 5 AS v
FROM generate_series(1, 400) id;

CREATE FUNCTION plain_time_avg(vs int[], ats int[]) RETURNS numeric
RETURN (SELECT round(coalesce(sum(v * length)::numeric / nullif(sum(length), 0), max(v)), 9)
        FROM (SELECT v, lead(at) OVER (ORDER BY at, v) - at AS length
              FROM unnest(vs, ats) u(v, at) WHERE v IS NOT NULL AND at IS NOT NULL) r);

-- Groups, for each kind of value and of "at", in one process and in several
CREATE VIEW held_averages AS
SELECT g, ARRAY[wrangle.time_avg(v, at), wrangle.time_avg(v::numeric, date '2024-01-01' + at),
                wrangle.time_avg(v::float8, timestamp '2024-01-01' + at * interval '1 second')::numeric,
                wrangle.time_avg(v::float4, at / 8.0)::numeric, wrangle.time_avg(v::int8, at::float8 / 8),
                extract(epoch FROM wrangle.time_avg(v * interval '1 day', at)) / 86400] AS averages
FROM held GROUP BY g;
CREATE VIEW held_differences AS
SELECT count(*), count(*) FILTER (WHERE round(average, 9) IS DISTINCT FROM plain) AS differences
FROM held_averages JOIN (SELECT g, plain_time_avg(array_agg(v), array_agg(at)) AS plain FROM held GROUP BY g) p USING (g),
     unnest(averages) average;
TABLE held_differences;
BEGIN;
SET LOCAL parallel_setup_cost = 0;
SET LOCAL parallel_tuple_cost = 0;
SET LOCAL min_parallel_table_scan_size = 0;
SET LOCAL wrangle.engine = off;
CREATE TABLE in_parallel AS TABLE held_averages;
SELECT test.plan_has('TABLE held_averages', 'Partial');
COMMIT;
SELECT test.rows_of('TABLE in_parallel') = test.rows_of('TABLE held_averages');

-- Frames, in the order of "at", against it, and in no relation to it
SELECT frame, string_agg(test.rows_of(format($$
    SELECT count(*) FILTER (WHERE round(exact, 9) IS DISTINCT FROM plain OR round(inexact::numeric, 9) IS DISTINCT FROM plain)
    FROM (SELECT wrangle.time_avg(v, at) OVER w AS exact, wrangle.time_avg(v::float8, at) OVER w AS inexact,
                 plain_time_avg(array_agg(v) OVER w, array_agg(at) OVER w) AS plain
          FROM held WINDOW w AS (PARTITION BY g ORDER BY %s %s)) r$$, key, frame)), ' ')
FROM unnest(ARRAY['', 'ROWS 9 PRECEDING', 'ROWS BETWEEN 2 FOLLOWING AND UNBOUNDED FOLLOWING',
                  'RANGE BETWEEN 20 PRECEDING AND 3 PRECEDING', 'GROUPS 3 PRECEDING EXCLUDE TIES']) frame,
     unnest(ARRAY['at', 'at DESC', 'id']) key
GROUP BY frame ORDER BY frame;

-- A huge value, or one that is not finite, leaves a frame without a trace.
SELECT at, wrangle.time_avg(v::float8, at) OVER w, wrangle.time_avg(v::numeric, at) OVER w
FROM unnest('{1e20, 1, NaN, 2, Infinity, 3, 4, 5}'::text[]) WITH ORDINALITY u(v, at)
WINDOW w AS (ORDER BY at ROWS 2 PRECEDING) ORDER BY at;

SELECT wrangle.time_avg(7, 1), pg_typeof(wrangle.time_avg(7, 1)), pg_typeof(wrangle.time_avg(7::real, 1));
SELECT wrangle.time_avg(1, at) IS NULL FROM unnest('{2024-01-01, infinity}'::date[]) at;
SELECT test.error_of('SELECT wrangle.time_avg(v, at::text) FROM held');

DROP VIEW held_differences, held_averages;
DROP TABLE held, in_parallel;
DROP FUNCTION plain_time_avg;
