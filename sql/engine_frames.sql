-- Every frame gives the same results and errors on the engine as in core.
LOAD 'wrangle';
CREATE SCHEMA engine_frames;
SET search_path = engine_frames;
SET jit = off;
\pset format unaligned
\pset tuples_only on

-- Partitions of 1, 2, 9 and 30 rows, and then one of 2,558.  The key k has ties, gaps and NULLs.
CREATE TABLE base AS
SELECT n, g, CASE WHEN test.pick(n, 4, 12) > 0 THEN test.pick(n, 5, CASE g WHEN 4 THEN 900 ELSE 12 END) END AS k,
       CASE WHEN test.pick(n, 1, 5) > 0 THEN test.pick(n, 2, 25) - 12 END AS v
FROM generate_series(1, 2600) AS n, width_bucket(n, '{2,4,13,43}'::int[]) AS g;
ANALYZE base;

-- The input is sorted beforehand, so that peers come in one order.
CREATE FUNCTION windowed(calls text, key text, direction text, frame text, rows int) RETURNS text
RETURN format('SELECT n, %s FROM (SELECT *, %s AS key FROM base WHERE n + 0 <= %s ORDER BY g, key %s, n OFFSET 0) t
               WINDOW w AS (PARTITION BY g ORDER BY key %4$s %s)', calls, key, rows, direction, frame);

\set calls 'sum(v) OVER w, count(*) OVER w, min(v) OVER w, max(v::text) OVER w, array_agg(n) OVER w, '
\set calls :calls 'first_value(n) OVER w, last_value(n::text) OVER w, nth_value(n, 3) OVER w, bit_xor(n) OVER w'

-- Each unit, pair of bounds and exclusion
CREATE TABLE bounds (place int, bound text);
INSERT INTO bounds VALUES (0, 'UNBOUNDED PRECEDING'), (1, '3 PRECEDING'), (1, '1 PRECEDING'), (1, '0 PRECEDING'),
    (2, 'CURRENT ROW'), (3, '1 FOLLOWING'), (3, '4 FOLLOWING'), (4, 'UNBOUNDED FOLLOWING');
CREATE TABLE frames AS
SELECT unit, format('%s BETWEEN %s AND %s EXCLUDE %s', unit, a.bound, b.bound, excluded) AS frame
FROM unnest('{ROWS,RANGE,GROUPS}'::text[]) unit, bounds a, bounds b,
     unnest('{NO OTHERS,CURRENT ROW,GROUP,TIES}'::text[]) excluded
WHERE a.place <= b.place AND a.place < 4 AND b.place > 0;

SELECT unit, outcome, count(*)
FROM frames, test.compare_engine(windowed(:'calls', 'k', '', frame, 42)) AS outcome
GROUP BY 1, 2 ORDER BY 1, 2;

SELECT direction, outcome, count(*)
FROM frames, unnest('{DESC,NULLS FIRST,DESC NULLS LAST}'::text[]) direction,
     test.compare_engine(windowed('sum(n) OVER w', 'k', direction, frame, 42)) AS outcome
WHERE unit = 'RANGE' AND frame LIKE '%OTHERS' GROUP BY 1, 2 ORDER BY 1, 2;

-- Frames that span chunks, in memory and on disk
\set calls 'sum(v) OVER w, count(v) OVER w, max(v * n) OVER w, min(n::text) OVER w, first_value(n::text) OVER w, '
\set calls :calls 'last_value(n) OVER w, nth_value(n::text, 1100) OVER w'
SELECT frame, test.compare_engine(windowed(:'calls', 'k', '', frame, 1500), '{4MB,64kB}')
FROM unnest(ARRAY[
    'ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING',
    'ROWS BETWEEN 1100 PRECEDING AND 1050 PRECEDING',
    'ROWS BETWEEN 1050 FOLLOWING AND 1100 FOLLOWING',
    'ROWS BETWEEN UNBOUNDED PRECEDING AND 1200 PRECEDING',
    'RANGE BETWEEN UNBOUNDED PRECEDING AND 700 PRECEDING',
    'RANGE BETWEEN 20 PRECEDING AND 10 FOLLOWING EXCLUDE GROUP',
    'RANGE BETWEEN 700 FOLLOWING AND 710 FOLLOWING',
    'GROUPS BETWEEN 600 PRECEDING AND 590 PRECEDING',
    'GROUPS BETWEEN UNBOUNDED PRECEDING AND 500 FOLLOWING',
    'GROUPS BETWEEN 9 PRECEDING AND 9 FOLLOWING EXCLUDE TIES']) AS frame;

-- RANGE over each type of key.  Both directions must have the outcome shown.
SET TimeZone = 'America/New_York';
CREATE TABLE ranges (key text, distances text[]);
INSERT INTO ranges VALUES
    ('(k * 30)::int2', '{40::int2,40,40::int8,9223372036854775807,-1}'),
    ('2147483647 - k', '{5::int2,2147483647,5::int8}'),
    ('(k - 450) * 20000000000000000', '{90000000000000000,9223372036854775807}'),
    ('(k / 10.0)::float4', $${0.3,'Infinity'}$$),
    ($$CASE k WHEN 1 THEN 'NaN' WHEN 2 THEN 'Infinity' WHEN 3 THEN '-Infinity' ELSE (k - 5) / 10::float8 END$$,
     $${0,0.3,1e308,'Infinity','NaN'}$$),
    ($$CASE k WHEN 1 THEN 'NaN' WHEN 2 THEN 'Infinity' WHEN 3 THEN 1e30 ELSE round(k / 7.0, k % 4) END$$,
     $${1,0.25,1e-30,1e17,'Infinity',-0.5}$$),
    ($$CASE k WHEN 1 THEN 'infinity' WHEN 2 THEN '-infinity' ELSE date '2020-01-25' + k END$$,
     $${'3 days','36 hours','1 month','1 month -29 days','4000 years','300000 years','-1 day'}$$),
    ($$date '300000-01-01' + k$$, $${'1 day'}$$),
    ($$CASE k WHEN 1 THEN 'infinity' ELSE timestamp '1999-12-28' + k * interval '5 hours' END$$,
     $${'10 hours','2 days','1 month 1 day 5 hours'}$$),
    ($$timestamp '4713-01-01 BC' + k * interval '1 day'$$, $${'3 days','1 year'}$$),
    ($$timestamptz '2021-03-12' + k * interval '30 minutes'$$, $${'1 day','24 hours','2 days -1 hour'}$$),
    ($$timestamptz '2021-11-05' + k * interval '30 minutes'$$, $${'1 day'}$$),
    ($$timestamptz '2021-02-14' + k * interval '30 minutes' + v * interval '14 days'$$, $${'1 month','1 month 7 days'}$$),
    ($$time '00:00' + k * interval '1 minute'$$, $${'10 minutes','2 days'}$$),
    ($$timetz '12:00+01' + k * interval '1 minute'$$, $${'10 minutes'}$$),
    ($$k * interval '1 day'$$, $${'1 month'}$$);
SELECT left(key, 40), distance, string_agg(DISTINCT outcome, ', ')
FROM (SELECT *, row_number() OVER () FROM ranges) r, unnest(distances) WITH ORDINALITY AS d(distance, place),
     unnest('{ASC,DESC}'::text[]) direction,
     test.compare_engine(windowed('sum(n) OVER w', key, direction,
                                  format('RANGE BETWEEN %s PRECEDING AND %1$s FOLLOWING', distance), 800)) AS outcome
GROUP BY row_number, place, 1, 2 ORDER BY row_number, place;
RESET TimeZone;

-- Offsets that are computed, large or invalid.  Core checks them without rows,
-- and for a function that ignores its frame.
SELECT call, frame, rows, test.compare_engine(windowed(call || ' OVER w', 'k', '', frame, rows))
FROM (VALUES
    ('sum(v)', 'ROWS BETWEEN (SELECT min(k) + 2 FROM base) PRECEDING AND (SELECT 1) FOLLOWING', 42),
    ('sum(v)', 'RANGE (SELECT 2) PRECEDING', 42),
    ('sum(v)', 'ROWS 9223372036854775807 PRECEDING', 42),
    ('sum(v)', 'GROUPS 9223372036854775807 PRECEDING', 42),
    ('sum(v)', 'ROWS BETWEEN 1 FOLLOWING AND 4611686018427387904 FOLLOWING', 42),
    ('sum(v)', 'GROUPS BETWEEN 4611686018427387904 FOLLOWING AND UNBOUNDED FOLLOWING', 42),
    ('sum(v)', 'ROWS NULL PRECEDING', 0),
    ('sum(v)', 'RANGE BETWEEN CURRENT ROW AND (SELECT NULL::int) FOLLOWING', 0),
    ('sum(v)', 'GROUPS (SELECT -1) PRECEDING', 0),
    ('lag(v)', 'ROWS BETWEEN CURRENT ROW AND -1 FOLLOWING', 0),
    ('sum(v)', 'RANGE -1 PRECEDING', 0),
    ('lag(v)', 'RANGE -1 PRECEDING', 42),
    ('wrangle.delta(v)', 'RANGE -1 PRECEDING', 42)) AS cases (call, frame, rows);

-- An offset from an outer query changes with each scan.  The second is also a key.
SELECT test.compare_engine($$
    SELECT width, (SELECT sum(s * n) FROM (SELECT n, sum(v) OVER (ORDER BY n ROWS width PRECEDING) AS s FROM base) t),
           (SELECT sum(s * n) FROM (SELECT n, sum(v) OVER (PARTITION BY width ORDER BY n ROWS width PRECEDING) AS s FROM base) t)
    FROM generate_series(0::int8, 3) width$$);

SET wrangle.engine = 'all';
SET plan_cache_mode = force_generic_plan;
PREPARE moving(int, int) AS
SELECT array_agg(s) FROM (SELECT n, sum(n) OVER (ORDER BY n RANGE BETWEEN $1 PRECEDING AND $2 FOLLOWING) AS s FROM base) t WHERE n < 6;
SELECT test.engine_runs('EXECUTE moving(1, 0)');
EXECUTE moving(1, 0);
EXECUTE moving(0, 2);
EXECUTE moving(0, NULL);

SET client_min_messages = warning;
DROP SCHEMA engine_frames CASCADE;
