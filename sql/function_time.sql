-- Each function that takes "at", against its definition in plain SQL, on seeded
-- data.  "ok N" says that all rows agree and N results are not NULL.
CREATE SCHEMA function_time;
SET search_path = function_time;
SET TimeZone = 'America/New_York';
SET enable_hashjoin = off; -- recursion would hash a table at each step
SET jit = off;
\pset format unaligned
\pset fieldsep ' | '

-- Irregular times with ties, over several month ends and clock changes.  The long
-- group spills.  Values are blank singly and in runs.
CREATE TABLE events AS
SELECT id, g, CASE WHEN test.pick(id, 2, 3) > 0 AND test.pick(id / 15, 3, 4) > 0 THEN test.pick(id, 4, 2000) - 500 END AS v,
       timestamptz '2023-01-20 00:00Z' + hours * interval '1 hour' AS timestamptz,
       timestamp '2023-01-20' + hours * interval '1 hour' AS timestamp,
       date '2023-01-20' + hours / 6 AS date, hours AS int4, hours * 0.125::float8 AS float8, hours * 0.01 AS numeric
FROM (SELECT id, CASE WHEN id <= 1500 THEN 0 ELSE id / 9 END AS g,
             sum(test.pick(id, 1, CASE test.pick(id, 5, 30) WHEN 0 THEN 900 ELSE 13 END)) OVER (ORDER BY id)::int AS hours
      FROM generate_series(1, 1700) id) s
ORDER BY test.pick(id, 6, 1000000);
ALTER TABLE events ADD PRIMARY KEY (id);
ANALYZE events;

-- Each row with the nearest values on both sides
CREATE TABLE sides AS
SELECT *, max(CASE WHEN v IS NOT NULL THEN id END) OVER (PARTITION BY g ORDER BY id) AS before,
          min(CASE WHEN v IS NOT NULL THEN id END) OVER (PARTITION BY g ORDER BY id DESC) AS after
FROM events;

CREATE TABLE spans (at text, span text);
INSERT INTO spans VALUES
    ('date', '3 days'), ('date', '48 hours'), ('date', '1 month'), ('timestamp', '7 hours'), ('timestamp', '1 day'),
    ('timestamp', '1 month'), ('timestamptz', '24 hours'), ('timestamptz', '1 day'), ('timestamptz', '1 month 1 hour');

-- Months back from a last day are counted from the next day, a month's first.
CREATE FUNCTION back(at anyelement, span interval) RETURNS anyelement LANGUAGE sql AS $$
    SELECT CASE WHEN extract(day FROM at + interval '1 day') = 1 AND extract(month FROM span) > 0
                THEN at + interval '1 day' - (span + interval '1 day') ELSE at - span END
$$;
SELECT at, span,
       test.verify('sides', format('wrangle.fill_forward_by(v::text, t.%I, %L) OVER w', at, span),
                   format('(SELECT v FROM events s WHERE s.id = before AND s.%1$I >= back(t.%1$I, %2$L))',
                          at, span)) AS fill_forward_by,
       test.verify('sides', format('wrangle.fill_backward_by(v::text, t.%I, %L) OVER w', at, span),
                   format('(SELECT v FROM events s WHERE s.id = after AND t.%1$I >= back(s.%1$I, %2$L))',
                          at, span)) AS fill_backward_by
FROM spans;

-- Sessions, by recursion
CREATE FUNCTION sessions(at text, max_gap text, max_length text) RETURNS text
LANGUAGE plpgsql SET client_min_messages = warning AS $$
BEGIN
    DROP TABLE IF EXISTS numbered;
    EXECUTE format('CREATE TABLE numbered AS WITH RECURSIVE steps AS (
        SELECT id, g, events.%1$I AS at, events.%1$I AS first, 1 AS session FROM events WHERE id = 1
        UNION ALL
        SELECT e.id, e.g, e.%1$I, CASE WHEN e.g <> p.g OR ends THEN e.%1$I ELSE first END,
               CASE WHEN e.g <> p.g THEN 1 WHEN ends THEN session + 1 ELSE session END
        FROM steps p JOIN events e ON e.id = p.id + 1,
             LATERAL (SELECT p.at < e.%1$I - %2$L::interval OR first <= back(e.%1$I, %3$L)) x (ends))
        TABLE steps', at, max_gap, max_length);
    RETURN test.verify('numbered', format('wrangle.session_id(at, %L, %L) OVER w', max_gap, max_length), 'session')
           || ', up to ' || (SELECT max(session) FROM numbered);
END $$;
SELECT at, span, sessions(at, span, NULL) AS max_gap, sessions(at, NULL, span) AS max_length,
       sessions(at, '2 days', span) AS both
FROM spans WHERE span ~ 'day|month$';

-- interpolate
CREATE FUNCTION line(at text) RETURNS text
RETURN format('(SELECT CASE WHEN t.v IS NOT NULL THEN t.v WHEN %1$s = %2$s THEN a.v
                            ELSE a.v + (b.v - a.v) * (%1$s - %2$s) / (%3$s - %2$s) END
                FROM events a, events b WHERE a.id = before AND b.id = after)',
              VARIADIC ARRAY(SELECT format(CASE WHEN at ~ 'date|time' THEN 'extract(epoch FROM %s.%I)'
                                                ELSE '%s.%I::numeric' END, alias, at)
                             FROM unnest('{t, a, b}'::text[]) alias));
SELECT at,
       test.verify('sides', format('round(wrangle.interpolate(v, t.%I) OVER w, 10)', at),
                   format('round(%s, 10)', line(at))) AS integers,
       test.verify('sides', format('round(wrangle.interpolate(v / 4.0, t.%I) OVER w * 4, 10)', at),
                   format('round(%s, 10)', line(at))) AS numerics,
       test.verify('sides', format('round((wrangle.interpolate(v::float8, t.%I) OVER w)::numeric, 7)', at),
                   format('round(%s, 7)', line(at))) AS floats
FROM unnest('{date, timestamp, timestamptz, int4, float8, numeric}'::text[]) at;

-- ewma_by, by recursion over each moment's mean so far
CREATE TABLE means AS
SELECT id, g, v, int4 AS hours, avg(v) OVER (PARTITION BY g, int4 ORDER BY id)::float8 AS mean FROM events;
ALTER TABLE means ADD PRIMARY KEY (id);
CREATE TABLE smoothed AS
WITH RECURSIVE steps AS (
    SELECT id, g, v, hours, mean AS average, hours AS value_hours, NULL::float8 AS earlier, 0 AS earlier_hours
    FROM means WHERE id = 1
    UNION ALL
    SELECT e.id, e.g, e.v, e.hours,
           coalesce(mean + (x.earlier - mean) * 0.5::float8 ^ ((e.hours - x.earlier_hours) / 48.0), x.earlier, mean),
           CASE WHEN mean IS NULL THEN value_hours ELSE e.hours END, x.earlier, x.earlier_hours
    FROM steps p JOIN means e ON e.id = p.id + 1,
         LATERAL (SELECT CASE WHEN e.g <> p.g THEN NULL WHEN e.hours = p.hours THEN earlier ELSE average END,
                         CASE WHEN e.hours = p.hours THEN earlier_hours ELSE value_hours END) x (earlier, earlier_hours))
TABLE steps;
SELECT at, test.verify('smoothed', format('abs(wrangle.ewma_by(v, %s, %L) OVER w - average) < 1e-9', at, half_life),
                       'CASE WHEN average IS NOT NULL THEN true END') AS ewma_by
FROM (VALUES ($$date '2020-01-01' + hours$$, '48 days'),
             ($$timestamp '2020-01-01' + hours * interval '1 minute'$$, '48 minutes'),
             ($$timestamptz '2020-01-01' + hours * interval '1 hour'$$, '2 days')) cases (at, half_life);

-- Periods: one row in most of them, anywhere within it
CREATE FUNCTION periods(type text, grain text, step interval, back text, start text) RETURNS text
LANGUAGE plpgsql SET client_min_messages = warning AS $$
DECLARE
    truncated_type text := CASE type WHEN 'date' THEN 'timestamp' ELSE type END;
    arguments text := format('at, %L, %L) OVER w', grain, back);
    earlier text := format('FROM periods p WHERE p.g = t.g AND p.period = t.period - %L::interval)',
                           coalesce(back::interval, step));
BEGIN
    DROP TABLE IF EXISTS periods;
    EXECUTE format('CREATE TABLE periods AS
        SELECT DISTINCT ON (period) id, (id > 1400)::int AS g, at, period, nullif(test.pick(id, 3, 20) - 5, 7) AS v
        FROM generate_series(1, 1500) id,
             CAST(%3$L::%4$s + id * $1 + test.uniform(id, 1) * $1 * 0.9 AS %1$s) at,
             date_trunc(%2$L, at::%4$s) period
        WHERE test.pick(id, 2, 8) > 0 ORDER BY period, id', type, grain, start, truncated_type) USING step;
    CREATE INDEX ON periods (g, period);
    RETURN test.verify('periods',
        format('ROW(wrangle.prev_period(v::text, %1$s, wrangle.delta_period(v, %1$s, wrangle.pct_change_period(v, %1$s)', arguments),
        format('ROW((SELECT ROW(v, v IS NULL) %1$s, (SELECT t.v - v %1$s, (SELECT (t.v - v)::numeric / nullif(abs(v), 0) %1$s)', earlier))
        || ', found ' || (SELECT count(*) FROM periods a JOIN periods b
                          ON a.g = b.g AND a.period = b.period - coalesce(back::interval, step));
END $$;

SELECT type, grain, back, periods(type, grain, step::interval, back, start)
FROM (VALUES
    ('date', 'day', '1 day', NULL, '1998-01-01'),
    ('date', 'day', '1 day', '1 year', '1998-01-01'),
    ('date', 'day', '1 day', '1 month 2 days', '1998-01-01'),
    ('date', 'week', '1 week', '52 weeks', '1990-01-01'),
    ('date', 'month', '1 month', NULL, '0040-01-01 BC'),
    ('date', 'quarter', '3 months', '1 year', '1800-01-01'),
    ('date', 'decade', '10 years', NULL, '3000-01-01 BC'),
    ('date', 'century', '100 years', '200 years', '3000-01-01 BC'),
    ('timestamp', 'milliseconds', '1 ms', '1 second', '1999-12-31 23:59:59.5'),
    ('timestamp', 'minute', '1 minute', NULL, '1999-12-31 12:00'),
    ('timestamp', 'hour', '1 hour', '1 month', '2023-02-10'),
    ('timestamp', 'year', '1 year', NULL, '1000-01-01'),
    ('timestamptz', 'hour', '1 hour', NULL, '2023-10-10'),
    ('timestamptz', 'hour', '1 hour', '1 day', '2023-10-10'),
    ('timestamptz', 'hour', '1 hour', '1 day', '2023-02-10'),
    ('timestamptz', 'day', '1 day', '1 year', '2021-01-01'),
    ('timestamptz', 'week', '1 week', NULL, '1990-01-01'),
    ('timestamptz', 'month', '1 month', '1 year', '1900-01-01')) cases (type, grain, step, back, start);

-- Odd zones: hours that start at half past, a change of half an hour, a change at
-- midnight, a skipped day, the end of local mean time, and rules far ahead
SELECT set_config('TimeZone', zone, false), periods('timestamptz', 'hour', '1 hour', back, start)
FROM (VALUES ('Australia/Adelaide', '1 day', '2023-03-01'), ('Australia/Lord_Howe', '3 days', '2023-03-01'),
             ('America/Sao_Paulo', '7 days 2 hours', '2018-10-01'), ('Pacific/Apia', '5 days', '2011-12-01'),
             ('America/Chicago', '1 day', '1883-11-01'), ('Europe/Berlin', '7 days', '9000-03-01')) cases (zone, back, start);
SET TIME ZONE INTERVAL '+05:30';
SELECT periods('timestamptz', 'hour', '1 hour', '1 day', '2023-03-01'),
       periods('timestamptz', 'day', '1 day', NULL, '2023-03-01');

SET client_min_messages = warning;
DROP SCHEMA function_time CASCADE;
