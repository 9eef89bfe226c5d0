-- Every rolling function against a plain-SQL definition, on random data.
CREATE SCHEMA rolling_oracle;
SET search_path = rolling_oracle;
SET TimeZone = 'Europe/Berlin';
SET jit = off;
SET cpu_tuple_cost = 1;  -- so that the engine takes even a few rows

CREATE TYPE mood AS ENUM ('sad', 'fine', 'glad');
CREATE TYPE pair AS (a int, b text);
CALL test.create_collation('any_case', 'und-u-ks-level2', deterministic => false);
CALL test.create_collation('english', 'en', deterministic => true);

-- Partitions of 1, 2, 17 and 280 rows, and then one of 2,300.  The times have
-- ties and gaps, and cross a month's end and a change of the clocks.  "r" is
-- blank now and then, and also for a long run.
CREATE TABLE base AS
SELECT n, g, r, test.pick(n, 3, 60) AS rare,
       timestamp '2023-02-25' + step * interval '110 minutes' AS ts,
       timestamptz '2023-02-25' + step * interval '110 minutes' AS tz,
       date '2023-01-25' + step / 4 AS day
FROM (SELECT n, g,
             CASE WHEN test.pick(n, 1, 6) > 0 AND n NOT BETWEEN 100 AND 115
                  THEN test.pick(n, 2, 25) - 12 END AS r,
             sum(test.pick(n, 4, 3) * test.pick(n, 5, 5)) OVER (PARTITION BY g ORDER BY n)::int AS step
      FROM generate_series(1, 2600) AS n, width_bucket(n, '{2,4,21,301}'::int[]) AS g) AS draws;

-- "sql" defines each statistic over "v" and "n" in the window's rows, "w".
CREATE TABLE statistics (name text, option text, kinds text, sql text);
INSERT INTO statistics VALUES
    ('sum', '', 'exact float money interval', 'SELECT sum(v) FROM w'),
    ('avg', '', 'exact float interval', 'SELECT avg(v) FROM w'),
    ('min', '', NULL, 'SELECT v FROM w ORDER BY v, n DESC LIMIT 1'),
    ('max', '', NULL, 'SELECT v FROM w ORDER BY v DESC, n DESC LIMIT 1'),
    ('count', '', NULL, 'SELECT count(*) FROM w'),
    ('count_distinct', '', NULL, 'SELECT count(DISTINCT v) FROM w'),
    ('list', '', NULL, 'SELECT array_agg(v ORDER BY n) FROM w'),
    ('mode', '', NULL,
     'SELECT v FROM w WHERE n = (SELECT max(n) FROM w GROUP BY v ORDER BY count(*) DESC, v LIMIT 1)'),
    ('kth_largest', ', 3', NULL, 'SELECT v FROM w ORDER BY v DESC, n DESC OFFSET 2 LIMIT 1'),
    ('kth_largest_unique', ', 3', NULL, 'SELECT DISTINCT ON (v) v FROM w ORDER BY v DESC, n DESC OFFSET 2 LIMIT 1'),
    ('var_pop', '', 'exact float', 'SELECT var_pop(v::numeric) FROM w'),
    ('var_samp', '', 'exact float', 'SELECT var_samp(v::numeric) FROM w'),
    ('stddev_pop', '', 'exact float', 'SELECT stddev_pop(v::numeric) FROM w'),
    ('stddev_samp', '', 'exact float', 'SELECT stddev_samp(v::numeric) FROM w'),
    ('median', '', 'exact float', 'SELECT quantile(array_agg(v::numeric ORDER BY v), 0.5) FROM w'),
    ('quantile', ', 0.875', 'exact float', 'SELECT quantile(array_agg(v::numeric ORDER BY v), 0.875) FROM w');

CREATE FUNCTION quantile(sorted numeric[], fraction numeric) RETURNS numeric
LANGUAGE plpgsql STRICT AS $$
DECLARE
    rank numeric := 1 + fraction * (cardinality(sorted) - 1);
    weight numeric := rank - floor(rank);
BEGIN
    RETURN CASE WHEN weight = 0 THEN sorted[rank]
                ELSE sorted[floor(rank)] * (1 - weight) + sorted[ceil(rank)] * weight END;
END $$;

-- Row "o" is in the window of row "b" if the condition holds.
CREATE TABLE frames (id int, suffix text, arguments text, min_periods int, condition text);
INSERT INTO frames VALUES
    (1, '', '6, 0', 1, 'o.n BETWEEN b.n - 6 AND b.n'),
    (2, '', '2, 3', 4, 'o.n BETWEEN b.n - 2 AND b.n + 3'),
    (3, '_by', 'day, ''3 days''', 0, 'o.n BETWEEN b.n - 50 AND b.n + 50 AND o.day > b.day - 3 AND o.day <= b.day'),
    (4, '', '0, 0', 0, 'o.n = b.n'),
    (5, '', '-1, 2', 1, 'o.n <= b.n + 2'),
    (6, '', '1, -1', 2, 'o.n >= b.n - 1'),
    (7, '', '-1, -1', 1, 'true'),
    (8, '_by', 'ts, ''1 month''', 1, 'o.ts <= b.ts AND o.ts > CASE extract(day FROM b.ts + ''1 day'')
        WHEN 1 THEN b.ts + ''1 day'' - interval ''1 month 1 day'' ELSE b.ts - interval ''1 month'' END'),
    (9, '_by', 'tz, ''1 day''', 1, 'o.tz > b.tz - interval ''1 day'' AND o.tz <= b.tz');

-- Results are compared as text, so scales count.  Floats are cut to float4,
-- since the definitions work in numeric.
CREATE FUNCTION shown(result text, statistic text, kind text) RETURNS text
RETURN format(CASE WHEN kind = 'float' AND statistic <> 'list' THEN '((%s)::float4 + 0)::text'
                   WHEN statistic IN ('median', 'quantile') THEN 'trim_scale(%s)::text'
                   ELSE '(%s)::text' END, result) || ' COLLATE "C"';

-- Returns "ok" and the number of rows checked, or the first difference.
CREATE FUNCTION compare(expression text, kind text, frame_ids int[], rows int) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
    frame frames;
    names text[];
    ours text;
    theirs text;
    engine text;
    memory text;
    difference text;
    checked int := 0;
BEGIN
    EXECUTE format('CREATE TABLE input AS SELECT *, %s AS v FROM base WHERE n <= %s', expression, rows);
    CREATE INDEX ON input (g, n);
    ANALYZE input;
    FOR frame IN SELECT * FROM frames WHERE id = ANY (frame_ids) LOOP
        SELECT array_agg(name),
               string_agg(shown(format('wrangle.rolling_%s%s(v%s, %s, %s) OVER w', name, frame.suffix, option,
                                       frame.arguments, frame.min_periods), name, kind), ', '),
               string_agg(shown(format('CASE WHEN count(*) >= %s THEN (%s) END', frame.min_periods, sql),
                                name, kind), ', ')
        INTO names, ours, theirs
        FROM statistics WHERE kinds IS NULL OR strpos(kinds, kind) > 0;

        PERFORM set_config('wrangle.engine', 'off', true), set_config('work_mem', '4MB', true);
        EXECUTE format($q$CREATE TABLE expected AS
                          SELECT n, (WITH w AS MATERIALIZED (
                                         SELECT n, v FROM input AS o WHERE o.g = b.g AND %s AND v::text <> '')
                                     SELECT ARRAY[%s] FROM w) AS results
                          FROM input AS b$q$, frame.condition, theirs);

        -- cume_dist makes WindowAgg store the whole partition, so that it can spill.
        ours := format('SELECT n, CASE WHEN cume_dist() OVER w > 0 THEN ARRAY[%s] END AS results
                        FROM input WINDOW w AS (PARTITION BY g ORDER BY n + 0)', ours);

        FOR engine, memory IN SELECT * FROM unnest('{off,auto}'::text[]) AS e, unnest('{4MB,64kB}'::text[]) AS m LOOP
            PERFORM set_config('wrangle.engine', engine, true), set_config('work_mem', memory, true);
            IF test.plan_has(ours, 'WrangleWindow') <> (engine = 'auto') THEN
                RAISE 'wrong plan under %: %', engine, ours;
            END IF;
            EXECUTE format($q$SELECT format('rolling_%%s, row %%s: %%L, not %%L', name, n, got, wanted)
                              FROM (%s) AS ours FULL JOIN expected USING (n),
                                   unnest($1, ours.results, expected.results) AS each (name, got, wanted)
                              WHERE ours.results IS DISTINCT FROM expected.results
                                AND got IS DISTINCT FROM wanted$q$, ours)
                INTO difference USING names;
            IF difference IS NOT NULL THEN
                DROP TABLE input, expected;
                RETURN format('frame %s, engine %s, %s: %s', frame.id, engine, memory, difference);
            END IF;
        END LOOP;
        checked := checked + (SELECT count(*) FROM expected);
        DROP TABLE expected;
    END LOOP;
    DROP TABLE input;
    RETURN 'ok ' || checked;
END $$;

CREATE TABLE inputs (name text, kind text, frame_ids int[], rows int, expression text);
INSERT INTO inputs VALUES
    ('int2', 'exact', '{1,5}', 80, '(r * 2500)::int2'),
    ('int4', 'exact', '{1,2,3,4,5,6,7,8,9}', 300, 'r'),
    ('int4, large', 'exact', '{2,7}', 80, 'r * 170000001'),
    ('int8', 'exact', '{1,3,7}', 80, 'r * CASE WHEN rare < 9 THEN 700000000000000001 ELSE 1000003 END'),
    ('numeric', 'exact', '{1,2,8}', 300, 'round(r / 4.0, rare % 4)'),
    ('numeric, any size', 'exact', '{1,2}', 300,
     $$CASE rare WHEN 0 THEN 'NaN' WHEN 1 THEN 'Infinity' WHEN 2 THEN '-Infinity'
       ELSE (r || 'e' || (ARRAY[-70, -19, -18, -9, 9, 17, 19, 40, 0])[least(rare - 2, 9)])::numeric END$$),
    ('numeric, small', 'exact', '{1,5}', 80, 'r * 0.0000013 * rare'),
    ('float4', 'float', '{1,5}', 80, '(r / 8.0)::float4'),
    ('float8', 'float', '{1,2,8}', 300,
     $$CASE rare WHEN 0 THEN 'NaN' WHEN 1 THEN 'Infinity' WHEN 2 THEN '-Infinity' WHEN 3 THEN '-0'
       ELSE r / 8::float8 END$$),
    ('money', 'money', '{1,5}', 80, '(r * 1.25)::money'),
    ('interval', 'interval', '{1,3,5}', 80, 'make_interval(months => r / 12, days => r % 3, hours => rare % 3 * 12)'),
    ('bool', 'other', '{1}', 80, 'r > 0'),
    ('date', 'other', '{1,5}', 80, $$date '2000-01-01' + r$$),
    ('time', 'other', '{1}', 80, $$time '12:00' + r * interval '1 minute'$$),
    ('timestamptz', 'other', '{1}', 80, $$timestamptz '2000-01-01' + r * interval '1 hour'$$),
    ('uuid', 'other', '{1,5}', 80, 'md5(r::text)::uuid'),
    ('jsonb', 'other', '{1}', 80, 'to_jsonb(r)'),
    ('enum', 'other', '{1,5}', 80, '(enum_range(NULL::mood))[abs(r) % 3 + 1]'),
    ('composite', 'other', '{1,5}', 80, 'CASE WHEN r IS NOT NULL THEN ROW(r / 4, rare % 2)::pair END'),
    ('bit, which has no hash', 'other', '{1,3,5}', 80, 'r::bit(8)'),
    ('varchar', 'other', '{1}', 80, $$repeat('x', r)::varchar$$),
    ('text', 'other', '{1,2,6}', 80, $$repeat(chr(109 + r), rare % 3)$$),
    ('text, English', 'other', '{1}', 80, $$chr(109 + r - rare % 2 * 32) COLLATE english$$),
    ('text, any case', 'other', '{1,5,8}', 300, $$chr(109 + r / 2 - rare % 2 * 32) COLLATE any_case$$),
    ('text, toasted', 'other', '{1}', 40,
     $$CASE WHEN rare < 20 THEN repeat(r::text, 3000)
       ELSE (SELECT string_agg(md5((r * 100 + i)::text), '') FROM generate_series(1, 2 * rare) AS i) END$$),
    -- This partition spans several batches, and spills at 64kB.
    ('numeric, long', 'exact', '{2,3}', 2600, 'round(r / 4.0, rare % 4)');

SELECT name, compare(expression, kind, frame_ids, rows) FROM inputs;

-- Results so large that a kernel stops partway through a batch, and resumes.
CREATE VIEW digests AS SELECT n, date '2000-01-01' + n AS at, md5(n::text) AS v FROM base WHERE n <= 1200;
CREATE VIEW lists AS
SELECT n, wrangle.rolling_list(v, 20, 300) OVER w AS by_rows, wrangle.rolling_list_by(v, at, '100 days') OVER w AS by_time
FROM digests WINDOW w AS (ORDER BY n);
SELECT test.plan_has('TABLE lists', 'WrangleWindow');
SELECT count(*), count(*) FILTER (WHERE by_rows = rows AND by_time = times) AS equal
FROM lists JOIN (SELECT n, array_agg(v) OVER (ORDER BY n ROWS BETWEEN 20 PRECEDING AND 300 FOLLOWING) AS rows,
                        array_agg(v) OVER (ORDER BY n ROWS 99 PRECEDING) AS times
                 FROM digests) AS plain USING (n);

-- Floats of all magnitudes, beside their exact values.  A sum is the float
-- nearest the exact one, and a variance is within a few units of the last place.
CREATE TABLE floats AS
SELECT n, mantissa * 2::float8 ^ exponent AS v,
       mantissa * CASE WHEN exponent < 0 THEN (5::numeric ^ -exponent)::numeric(1000) * ('1e' || exponent)::numeric
                       ELSE (2::numeric ^ exponent)::numeric(1000) END AS exact
FROM (SELECT n, hashint8extended(n, 6) >> (11 + test.pick(n, 7, 2) * 48) AS mantissa,
             test.pick(n, 8, range) - range / 2 AS exponent
      FROM generate_series(0, 1199) AS n, coalesce((ARRAY[4, 60, 120, 800])[n / 100 % 4 + 1]) AS range) AS draws;

SELECT count(*),
       count(*) FILTER (WHERE sum = exact_sum::float8) AS sums,
       count(*) FILTER (WHERE avg = exact_sum::float8 / count) AS averages,
       count(*) FILTER (WHERE abs(var - exact_var::float8) <= 5e-16 * var) AS variances
FROM (SELECT wrangle.rolling_sum(v, 9) OVER w AS sum, wrangle.rolling_avg(v, 9) OVER w AS avg,
             wrangle.rolling_var_pop(v, 9) OVER w AS var,
             sum(exact) OVER w AS exact_sum, count(*) OVER w,
             (count(*) OVER w * sum(exact * exact) OVER w - sum(exact) OVER w * sum(exact) OVER w)
                 / (count(*) OVER w * count(*) OVER w) AS exact_var
      FROM floats WINDOW w AS (ORDER BY n ROWS 9 PRECEDING)) AS results;

-- Rows put in front change no bit of a result.
SELECT count(*), count(DISTINCT (n, float8send(sum), float8send(avg), float8send(stddev))) AS results
FROM (SELECT n, wrangle.rolling_sum(v, 30) OVER w AS sum, wrangle.rolling_avg(v, 30) OVER w AS avg,
             wrangle.rolling_stddev_samp(v, 30) OVER w AS stddev
      FROM floats JOIN unnest('{0,1,357,770}'::int[]) AS start ON n >= start
      WINDOW w AS (PARTITION BY start ORDER BY n)) AS results
WHERE n >= 800;

SET client_min_messages = warning;
DROP SCHEMA rolling_oracle CASCADE;
