-- Whole months at the ends of months: within, max_age and DATEDIF.
CREATE SCHEMA function_months;
SET search_path = function_months;
SET DateStyle = ISO;
SET TimeZone = 'Europe/Berlin';
SET jit = off;
\pset format unaligned
\pset fieldsep ' | '

-- A window of n months holds n month ends, whatever the type.
CREATE TABLE ends AS
SELECT id, 0 AS g, 100 AS v, at::date AS date, at AS timestamp, at::timestamptz AS timestamptz
FROM generate_series(1, 60) id, LATERAL (SELECT timestamp '2021-12-31 01:30' + id * interval '1 month' AS at) a;
SELECT at, months,
       test.verify('ends', format('wrangle.rolling_sum_by(v, t.%I, ''%s months'') OVER w', at, months),
                   format('100 * least(id, %s)', months))
FROM unnest('{date, timestamp, timestamptz}'::text[]) at, unnest('{1, 3, 12}'::int[]) months;

-- On daily rows, a month that ends on a last day is that calendar month.
CREATE TABLE days AS SELECT id, 0 AS g, date '2022-12-31' + id AS date FROM generate_series(1, 731) id;
SELECT test.verify('days', $$wrangle.rolling_count_by(id, date, '1 month') OVER w$$,
    $$CASE WHEN extract(day FROM date + 1) = 1 THEN extract(day FROM date)
           ELSE least(id, date - (date - interval '1 month')::date) END$$);

-- April 30 reaches back to March 31.  Sessions and periods subtract as SQL does.
SELECT at, wrangle.fill_forward_by(v, at, '1 month') OVER w, wrangle.session_id(at, '1 month') OVER w,
       wrangle.delta_period(coalesce(v, 10), at, 'day', '1 month') OVER w
FROM (VALUES (date '2024-03-30', 1), ('2024-04-30', NULL)) t (at, v) WINDOW w AS (ORDER BY at);
SELECT at, wrangle.fill_backward_by(v, at, '1 month') OVER (ORDER BY at)
FROM (VALUES (date '2024-03-30', NULL), ('2024-03-31', NULL), ('2024-04-30', 1)) t (at, v);

-- DATEDIF undoes DATEADD, also where that lands on a time that the clocks skip.
CREATE TABLE shifts AS
SELECT date, date + time '02:30' AS stamp, (date + time '02:30')::timestamptz AS instant, n
FROM days, unnest('{-13, -12, -4, -1, 0, 1, 2, 4, 11}'::int[]) n;
CREATE FUNCTION wrong(at text, unit text, OUT result bigint) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('SELECT count(*) FROM (%s) r WHERE back IS DISTINCT FROM n', wrangle.recipe('shifts',
        format('derive value: DATEDIF(%1$s, DATEADD(%1$s, n, %2$s), %2$s) as: ''back''', at, unit))) INTO result;
END $$;
SELECT at, wrong(at, 'day') AS day, wrong(at, 'month') AS month, wrong(at, 'year') AS year
FROM unnest('{date, stamp, instant}'::text[]) at;

-- It is the most months that can be added, and swapping the dates changes its sign.
SELECT count(*) AS pairs,
       count(*) FILTER (WHERE NOT (start + n * interval '1 month' <= stop AND start + (n + 1) * interval '1 month' > stop
                                   AND wrangle.date_difference(stop, start, 'month') = -n)) AS wrong
FROM generate_series(timestamp '2024-01-27', '2024-03-02', '17 hours') start,
     generate_series(start, '2024-05-02', '13 hours') stop, wrangle.date_difference(start, stop, 'month') n;
SELECT wrangle.date_difference(timestamp '2024-01-31', timestamp '2024-02-29', 'month');

SET client_min_messages = warning;
DROP SCHEMA function_months CASCADE;
