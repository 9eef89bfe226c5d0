-- period_start with multiples and origins, and stepping back through periods
SET DateStyle = ISO;
SET TimeZone = UTC;
\pset format unaligned
\pset tuples_only on

-- A period never starts after its row, even in a repeated hour.
SELECT wrangle.period_start(at, '15 minutes', time_zone => 'Europe/Berlin')
FROM unnest('{2025-10-26 00:20Z, 2025-10-26 01:20Z}'::timestamptz[]) at;

-- A day without a midnight
SELECT wrangle.period_start(at, 'day', time_zone => 'America/Santiago') AT TIME ZONE 'America/Santiago', count(*)
FROM generate_series(timestamptz '2024-09-07 04:00Z', '2024-09-10 02:00Z', '1 hour') at GROUP BY 1 ORDER BY 1;

-- Rows before the origin, and an origin that is not midnight
SELECT wrangle.period_start(at, '3 months', '2025-02-01') FROM unnest('{2024-10-31, 2025-01-31, 2025-02-01}'::date[]) at;
SELECT wrangle.period_start(at, '1 day', '06:00') FROM unnest('{2024-05-07 05:59Z, 2024-05-07 06:00Z}'::timestamptz[]) at;

-- Spellings of grains and origins.  2024-05-15 is a Wednesday.
SELECT grain, origin, wrangle.period_start(timestamp '2024-05-15 13:47:31', grain, origin)
FROM (VALUES ('15min', NULL), (' 15 MINUTES ', NULL), ('PT15M', NULL), ('00:15:00', NULL), ('1.5 hours', NULL),
             ('7 minutes', NULL), ('7 minutes', '2024-05-14'), ('36 hours', NULL), ('24 hours', NULL),
             ('7 days', NULL), ('1 week', NULL), ('2 weeks', NULL), ('P2W', NULL), ('2 quarters', NULL), ('5 years', NULL),
             ('week', 'Sunday'), ('week', ' wed 18:00'), ('week', '06:00'), ('year', 'April'), ('year', '6 Apr 2020'),
             ('year from 2020-04-06', NULL), ('month', '2024-01-31'), ('quarter', '2024-Q2'), ('8 hours', '10:00 pm'),
             ('day', '2024-01-01T06:00+02:00')) v(grain, origin);
SELECT wrangle.period_start(date '2024-05-15', 'year', date '2020-02-01'),
       wrangle.period_start(timestamptz '2024-05-15 12:00Z', 'day', timestamptz '2020-02-01 03:00Z', 'Asia/Tokyo'),
       wrangle.period_start(date 'infinity', '2 weeks'), wrangle.period_start(NULL::date, 'week') IS NULL;

SELECT test.error_of(format('SELECT wrangle.period_start(%s, %L, %L)', at, grain, origin))
FROM (VALUES ('now()', '0 days', NULL), ('now()', '-1 hour', NULL), ('now()', '1 month 2 days', NULL), ('now()', '15', NULL),
             ('now()', '', NULL), ('now()', '20000 years', NULL), ('now()', NULL, NULL), ('current_date', '6 hours', NULL),
             ('current_date', 'day', '06:00'), ('now()', 'month', 'monday'), ('now()', 'month', '1/4/16'),
             ('now()', 'week', 'someday'), ('now()', 'week', 'infinity'),
             ($$date '4714-11-25 BC'$$, '1000 days', NULL)) v(at, grain, origin);

-- Against definitions in plain SQL, around clock changes.  A day's first instant
-- is found by search, in steps of a quarter of an hour.
CREATE TABLE moments AS
SELECT zone, change + (test.pick(i, 1, 5 * 1440) - 2 * 1440) * interval '1 minute' AS at
FROM (VALUES ('Europe/Berlin', timestamptz '2024-03-31Z'), ('Europe/Berlin', '2024-10-27Z'),
             ('America/Santiago', '2024-09-08Z'), ('America/Havana', '2023-11-05Z'), ('America/Sao_Paulo', '2018-02-18Z'),
             ('Asia/Kathmandu', '1999-12-31Z'), ('Antarctica/Troll', '2024-10-27Z')) z(zone, change),
     generate_series(1, 150) i;
CREATE FUNCTION day_start(at timestamptz, zone text, from_time interval) RETURNS timestamptz
RETURN (WITH steps AS (SELECT step, ((step AT TIME ZONE zone) - from_time)::date AS day
                       FROM generate_series(date_trunc('hour', at) - interval '28 hours', at, '15 minutes') step)
        SELECT min(step) FROM steps WHERE day = (SELECT max(day) FROM steps));
SELECT grain, origin, count(*) FILTER (WHERE wrangle.period_start(at, grain, origin, zone) IS DISTINCT FROM
                                       CASE grain WHEN '1 day' THEN start ELSE date_bin(grain::interval, at, start) END)
FROM unnest(ARRAY[NULL, '02:30']) origin,
     LATERAL (SELECT *, day_start(at, zone, coalesce(origin, '0')::interval) AS start FROM moments OFFSET 0) m,
     unnest(ARRAY['15 minutes', '30 minutes', '45 minutes', '2 hours', '6 hours', '1 day']) grain
GROUP BY 1, 2 ORDER BY 1, 2;

SELECT grain, origin, count(*) FILTER (WHERE wrangle.period_start(at, grain, origin) <>
           (SELECT max(origin + n * grain::interval) FROM generate_series(-60, 60) n WHERE origin + n * grain::interval <= at))
FROM (SELECT timestamp '2023-01-01' + test.pick(i, 2, 800 * 24) * interval '1 hour' AS at FROM generate_series(1, 200) i) m,
     unnest(ARRAY['10 days', '2 weeks', '1 month', '5 months', '1 year']) grain,
     unnest('{2024-01-31, 2024-02-29 06:00}'::timestamp[]) origin
GROUP BY 1, 2 ORDER BY 1, 2;

-- By week, a year back is the same ISO week.  2015 and 2020 have a week 53.
CREATE TABLE weeks AS
SELECT id, 1 AS g, date '2014-12-01' + 7 * id + test.pick(id, 3, 6) AS day FROM generate_series(0, 420) id
WHERE test.pick(id, 4, 20) > 0;
SELECT grain, years, test.verify('weeks',
    format($$wrangle.delta_period(id, day, %L, '%s years') OVER w$$, grain, years),
    format($$(SELECT t.id - u.id FROM weeks u WHERE extract(week FROM u.day) = extract(week FROM t.day)
              AND extract(isoyear FROM u.day) = extract(isoyear FROM t.day) - %s)$$, years))
FROM (VALUES ('week', 1), ('week', 5), ('week from sunday', 1)) v(grain, years);

-- Periods that start anew each day: one back is the one before, however short.
SET TimeZone = 'Europe/Berlin';
CREATE TABLE shifts AS
SELECT row_number() OVER (ORDER BY at)::int AS id, 1 AS g, at, row_number() OVER (PARTITION BY at::date ORDER BY at) AS place
FROM generate_series(timestamptz '2024-10-24', '2024-10-30', '1 day') day,
     generate_series(day, day + interval '1 day -1 second', '6 hours') at;
SELECT back, test.verify('shifts', format($$wrangle.delta_period(id, at, '6 hours', %L) OVER w$$, back), definition)
FROM (VALUES (NULL, 'CASE WHEN id > 1 THEN 1 END'), ('18 hours', 'CASE WHEN id > 3 THEN 3 END'),
             ('2 days', '(SELECT t.id - u.id FROM shifts u WHERE u.place = t.place AND u.at::date = t.at::date - 2)')) v(back, definition);
SELECT test.error_of($$SELECT wrangle.delta_period(id, day, '2 weeks', '1 year') OVER (ORDER BY id) FROM weeks$$);

DROP TABLE moments, weeks, shifts;
DROP FUNCTION day_start;
