-- The calendar of delta_kpi and fill_gaps: time zones, the dates of added rows,
-- bounds that read the clock, and blank rows.
CREATE SCHEMA step_calendar;
SET search_path = step_calendar;
SET DateStyle = ISO;
SET TimeZone = UTC;
\pset null NULL
\pset format unaligned
\pset fieldsep ' | '
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE FUNCTION answer(query text, result text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('SELECT (%s)::text FROM (%s) q', result, query) INTO result;
    RETURN result;
END $$;
CREATE FUNCTION added(type text, dates text, grain text, start text = NULL, stop text = NULL, zone text = NULL)
RETURNS text
RETURN answer(wrangle.fill_gaps(format('SELECT unnest(%L::%s[]) AS date, 1 AS x', dates, type), NULL,
                                grain => grain, start => start, stop => stop, time_zone => zone),
              $$string_agg(date::text, ', ' ORDER BY date) FILTER (WHERE x IS NULL)$$);

-- An offset has ISO's sign, and a zone goes before an abbreviation.
SELECT zone, added('timestamptz', '{}', 'day', '2024-07-01', '2024-07-01', zone) AS july_starts
FROM unnest('{+05:30, +0530, 5:30, -08, -8, UTC+3, " utc +03:00 ", GMT-5, UT+1, Z, UTC, CET, cet, PST, EST5EDT,
              Etc/GMT+5, <+03>-03, asia/kolkata, :CET}'::text[]) AS zone;
CREATE TABLE late (date timestamptz, x int);
INSERT INTO late VALUES ('2024-01-31 20:00Z', 1), ('2024-03-15 12:00Z', 3);
SELECT zone, answer(wrangle.delta_kpi('late', NULL, grain => 'month', time_zone => zone), 'sum(delta_x)')
FROM unnest('{+05:30, Asia/Kolkata, -05:30}'::text[]) AS zone;
\set VERBOSITY terse
SELECT format('SELECT wrangle.period_number(now(), ''day'', %L)', zone)
FROM unnest('{UTC+3h, (UTC+03:00), +25, +, "", Mars}'::text[]) AS zone :run
\set VERBOSITY default

-- The caller's zone keeps its meaning for a reader elsewhere, a POSIX one too.
CREATE FUNCTION keeps_zone(zone text) RETURNS boolean LANGUAGE plpgsql SET TimeZone = UTC AS $$
DECLARE
    query text;
    midnight timestamptz;
BEGIN
    PERFORM set_config('TimeZone', zone, true);
    midnight := make_timestamptz(2024, 7, 1, 0, 0, 0);
    query := wrangle.fill_gaps('SELECT date FROM late WHERE false', NULL,
                               start => '2024-07-01', stop => '2024-07-01');
    PERFORM set_config('TimeZone', 'Asia/Tokyo', true);
    RETURN answer(query, 'date')::timestamptz = midnight;
END $$;
SELECT zone, keeps_zone(zone)
FROM unnest('{UTC+3, GMT-5, +05:30, -7, 5.5, CET, UTC+3DST, America/Denver}'::text[]) AS zone;

-- The date of an added row
SELECT label, added('date', dates, grain, start, stop) FROM (VALUES
    ('Sundays', '{2024-01-07, 2024-01-21}', 'week', NULL, NULL),
    ('no shared weekday', '{2024-01-07, 2024-01-20}', 'week', NULL, NULL),
    ('fiscal quarters', '{2024-02-01, 2024-08-01}', 'quarter', NULL, NULL),
    ('fiscal quarter ends', '{2024-04-30, 2025-01-31}', 'quarter', NULL, NULL),
    ('quarter ends', '{2024-06-30, 2025-06-30}', 'quarter', NULL, NULL),
    ('ends of February', '{2022-02-28, 2025-02-28}', 'year', NULL, NULL),
    ('month ends', '{2024-04-30, 2024-06-30}', 'month', NULL, NULL),
    ('the 30th', '{2024-01-30, 2024-04-30}', 'month', NULL, NULL),
    ('the 30th after February', '{2024-02-29, 2024-05-30}', 'month', NULL, NULL),
    ('the 28th', '{2023-02-28, 2023-04-28}', 'month', NULL, NULL),
    ('each gap its own', '{2024-01-15, 2024-03-15, 2024-05-20, 2024-07-20}', 'month', '2023-12-01', '2024-08-01'),
    ('edges that differ', '{2024-01-15, 2024-02-16}', 'month', '2023-12-01', '2024-03-01'),
    ('an only row', '{2024-02-29, NULL, infinity}', 'month', '2024-01-01', '2024-03-01'),
    ('the end of dates', '{5874895-12-31, 5874897-12-31}', 'year', NULL, NULL)) v (label, dates, grain, start, stop);
SELECT added('timestamp', '{2024-01-31 23:59:59, 2024-03-31 23:59:59}', 'month');
SELECT label, set_config('TimeZone', zone, false), added('timestamptz', dates, grain) FROM (VALUES
    ('06:00', 'Europe/Berlin', '{2024-03-29 06:00, 2024-04-01 06:00}', 'day'),
    ('a skipped time', 'Europe/Berlin', '{2024-03-30 02:30, 2024-04-01 02:30}', 'day'),
    ('after a skipped time', 'Europe/Berlin', '{2024-03-31 02:30, 2024-04-02 02:30}', 'day'),
    ('a repeated time', 'Europe/Berlin', '{2024-10-27 02:30+02, 2024-10-29 02:30}', 'day'),
    ('a repeated hour', 'Europe/Berlin', '{2024-10-27 01:15, 2024-10-27 03:15}', 'hour'),
    ('no midnight', 'America/Santiago', '{2024-09-07, 2024-09-09}', 'day'),
    ('after no midnight', 'America/Santiago', '{2024-09-08, 2024-09-10}', 'day'),
    ('two midnights', 'America/Havana', '{2024-11-02, 2024-11-04}', 'day'),
    ('a jump over midnight', 'America/Toronto', '{1919-03-30, 1919-04-01}', 'day')) v (label, zone, dates, grain);
SET TimeZone = UTC;

-- A regular series comes back whole, whichever of its rows are taken out.
CREATE FUNCTION restores(grain text, nth text) RETURNS boolean
RETURN answer(wrangle.fill_gaps(format('SELECT %s AS date FROM generate_series(0, 400) n
                                        WHERE n IN (0, 400) OR test.pick(n, 1, 3) = 0', nth), NULL, grain => grain),
              'array_agg(date ORDER BY date)')
     = answer(format('SELECT %s AS date FROM generate_series(0, 400) n', nth), 'array_agg(date ORDER BY date)');
SET TimeZone = 'America/New_York';
SELECT grain, nth, restores(grain, nth) FROM (VALUES
    ('week', $$date '1999-01-03' + 7 * n$$),
    ('month', $$(date '1990-01-31' + n * interval '1 month')::date$$),
    ('month', $$timestamptz '1990-01-15 06:00' + n * interval '1 month'$$),
    ('quarter', $$timestamp '1950-03-01' + n * interval '3 months' - interval '1 second'$$),
    ('year', $$make_date(1800 + n, 4, 6)$$),
    ('day', $$(timestamp '2023-01-01 02:30' + n * interval '1 day')::timestamptz$$),
    ('hour', $$timestamptz '2023-10-30 00:20' + n * interval '1 hour'$$)) v (grain, nth);

-- Bounds that read the clock stay expressions.
SET TimeZone = 'Pacific/Kiritimati';
CREATE TABLE days (date date);
CREATE TABLE stamps (date timestamptz);
CREATE FUNCTION bounds(query text) RETURNS text
RETURN replace(substring(query FROM 'count\(\*\) OVER whole,\s*([^\n]*), ''(?:day|hour)'''), 'pg_catalog.', '');
\pset tuples_only on
SELECT bounds(wrangle.fill_gaps('days', NULL, start => ' Yesterday ', stop => 'NOW', time_zone => '-05:00'));
SELECT bounds(wrangle.fill_gaps('days', NULL, start => '2024-01-01', stop => current_date - 1));
SELECT bounds(wrangle.fill_gaps('days', NULL, start => date '2024-01-01', stop => 'today', time_zone => 'CET'));
SELECT bounds(wrangle.fill_gaps('days', NULL, stop => date_trunc('month', now())));
SELECT bounds(wrangle.fill_gaps('days', NULL, stop => current_date::text));
SELECT bounds(wrangle.fill_gaps('stamps', NULL, stop => clock_timestamp()));
-- Beside a timestamptz, a local time is still one of time_zone.
SELECT bounds(wrangle.fill_gaps('days', NULL, start => '2024-01-01', stop => now(), time_zone => 'UTC'));
SELECT bounds(wrangle.fill_gaps('days', NULL, start => date '2024-01-01', stop => now(), time_zone => 'UTC'));
SELECT bounds(wrangle.fill_gaps('days', NULL, start => timestamptz '2024-01-01', time_zone => 'UTC'));
-- Columns, subqueries and expressions without the clock are fixed.
SELECT bounds(wrangle.fill_gaps('days', NULL, start => least(current_date, day), stop => (SELECT day + 1)))
FROM generate_series(1, 1) n, LATERAL (SELECT date '2020-01-01' + n AS day) d;
SELECT bounds(wrangle.fill_gaps('days', NULL, stop => to_date('1/2/2020', 'DD/MM/YYYY')));
\pset tuples_only off

-- Kiritimati's date is never that of a reader twelve hours west of UTC.
BEGIN;
SELECT wrangle.create_view('recent', wrangle.fill_gaps('days', NULL, start => current_date - 2, stop => 'today')),
       wrangle.create_view('hours', wrangle.fill_gaps('stamps', NULL, grain => 'hour', start => 'today', stop => 'now'));
SET TimeZone = 'Etc/GMT+12';
SELECT count(*), max(date) = (now() AT TIME ZONE 'Pacific/Kiritimati')::date AS ends_today FROM recent;
SELECT min(date) = date_trunc('day', now(), 'Pacific/Kiritimati') AND max(date) = date_trunc('hour', now()) AS so_far
FROM hours;
COMMIT;
SET TimeZone = UTC;

-- Rows with neither id nor date pass, and get no grid.
CREATE TABLE sheet (id text, part text, date date, x int);
INSERT INTO sheet VALUES ('a', 'p', '2024-01-01', 1), ('a', 'p', '2024-01-02', 3),
    (NULL, NULL, NULL, 5), (NULL, NULL, NULL, 5), ('', NULL, NULL, 7), ('', NULL, NULL, 7);
SELECT wrangle.delta_kpi('sheet', 'id, part', grain => grain) FROM unnest('{NULL, day}'::text[]) AS grain :run
SELECT wrangle.fill_gaps('sheet', 'id, part', start => '2024-01-01', stop => '2024-01-03') :run
INSERT INTO sheet VALUES (NULL, 'p', NULL, 9);
SELECT wrangle.delta_kpi('sheet', 'id, part') :run
SELECT wrangle.delta_kpi(wrangle.keep('sheet', 'id IS NOT NULL'), 'id, part') :run

-- A word like 'today' moves with time in an expression too, beside typed dates and text.
CREATE TABLE lately AS SELECT word, current_date - n AS date, (current_date - n)::text AS iso, to_char(current_date - n, 'DD Mon YYYY') AS spelled
FROM (VALUES ('today', 1), ('now', 0), ('old', 9)) v (word, n);
SELECT condition, query ~ 'now\(\)' AS moves, answer(query, $$string_agg(word, ' ' ORDER BY word)$$)
FROM unnest(ARRAY[$$date >= 'Today'$$, $$date > date 'yesterday' - 7$$, $$iso = 'yesterday'$$, $$spelled < 'today'$$, $$word = 'today'$$,
                  $$EXISTS (SELECT FROM lately r WHERE r.date = 'today' AND r.word = lately.word)$$]) condition,
     wrangle.keep('lately', condition) query;
SELECT wrangle.partition('lately', 'first(word)', order_by => 'date');

-- So it does in any quotes, with a time, in a source, in a fill, and beside text that has no rows yet.
CREATE TABLE awaited (word text, date text);
CREATE TABLE moving AS SELECT * FROM (VALUES
    ('dollars', wrangle.keep('lately', 'date = $$today$$')),
    ('escapes', wrangle.keep('lately', $$date = E'yesterday'$$)),
    ('a time', wrangle.keep('lately', $$date + time '06:30' = 'yesterday 06:30'$$)),
    ('a time first', wrangle.keep('lately', $$date + time '06:30' = timestamptz '06:30 today'$$)),
    ('a source', wrangle.keep($$SELECT * FROM lately WHERE date < 'today'$$, 'true')),
    ('a fill', wrangle.keep(wrangle.fill_gaps('SELECT word, date, date AS seen FROM lately', NULL, fill => $$word = 'added', seen = 'tomorrow'$$),
                            'seen = current_date + 1 AND date = current_date - 2')),
    ('no rows', wrangle.keep('awaited', $$date >= 'yesterday'$$))) v (label, query);
INSERT INTO awaited SELECT word, iso FROM lately;
SELECT label, query ~ 'now\(\)' AS moves, answer(query, $$string_agg(word, ' ' ORDER BY word)$$) FROM moving;
SELECT wrangle.maintain('frozen', $$SELECT * FROM lately WHERE date >= 'today'$$, id => 'word');

-- Beside a date or a local time, text with an offset has the day that it names.  Beside an instant it is one.
CREATE TABLE abroad (word text, at text);
INSERT INTO abroad VALUES ('march', '2024-03-01T00:30+01:00'), ('february', '2024-02-29T20:00-05:00');
SELECT condition, answer(wrangle.keep('abroad', condition), $$string_agg(word, ' ' ORDER BY word)$$)
FROM unnest(ARRAY[$$at >= '2024-03-01'$$, $$at >= date '2024-03-01'$$, $$at BETWEEN '2024-02-29 19:00' AND '2024-02-29 23:59'$$,
                  $$at >= '2024-03-01T00:00Z'$$, $$at >= timestamptz '2024-03-01 00:00Z'$$,
                  $$coalesce(at, '2030-01-01') >= '2024-03-01T00:00Z'$$]) condition;

-- A bound that is ambiguous, or no date or number at all, must not turn the comparison into one of text.
SELECT wrangle.keep('lately', $$spelled >= '01/03/2024'$$);
SELECT wrangle.keep('lately', $$spelled >= '2024-02-30'$$);
SELECT wrangle.keep($$VALUES ('900'), ('1200')$$, $$column1 > '1k'$$);
SELECT answer(wrangle.keep('lately', $$word > '1k' AND spelled > ''$$), 'count(*)');

-- A finer grain cannot part rows of one date, so the hint names none.
SELECT wrangle.delta_kpi($$VALUES (date '2024-01-01', 1), ('2024-01-01', 2)$$, NULL, 'column1', grain => 'month') :run
SELECT wrangle.fill_gaps('stamps', NULL, grain => 'second', start => '2020-01-01', stop => '2024-01-01') :run

SET client_min_messages = warning;
DROP SCHEMA step_calendar CASCADE;
