CREATE SCHEMA step_fill_gaps;
SET search_path = step_fill_gaps;
SET DateStyle = ISO;
SET TimeZone = UTC;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE DOMAIN label AS text NOT NULL;
CREATE TABLE sales (id text, date date, revenue numeric(6, 2), note label, code varchar(2));
INSERT INTO sales VALUES ('a', '2024-01-31', 10, 'x', 'c'), ('a', '2024-05-31', NULL, 'y', 'c'),
    ('b', '2024-03-15', 7, 'z', 'c');

-- Months from January 31 do not drift, and only added rows are filled.
SELECT wrangle.fill_gaps('sales', grain => 'month', fill => 'revenue = 0') AS query \gset
\echo :query
:query;
SELECT wrangle.fill_gaps('sales', grain => 'quarter',
    fill => 'note = id || to_char(date, '' "Q"Q''), code = ''not cut''',
    start => '2023-12-31', stop => date '2024-04-01') :run

-- Rows outside the range stay, and so do repeated, undated and infinite ones.
SELECT wrangle.fill_gaps($$VALUES (1, date '2024-01-01'), (1, '2024-01-06'), (1, '2024-01-06'), (1, NULL),
    (2, NULL), (NULL, '-infinity'), (NULL, 'infinity')$$, 'column1', 'column2',
    start => '2024-01-03', stop => '2024-01-04') :run

-- One series has its grid even without rows.
SELECT wrangle.fill_gaps(wrangle.keep('sales', 'false'), NULL, grain => 'week',
    start => '2024-01-03', stop => '2024-01-08', fill => 'revenue = 0') :run

-- Days and hours across clock changes, and a day that Samoa skipped
SET TimeZone = 'America/New_York';
SELECT wrangle.fill_gaps(format('SELECT unnest(%L::timestamptz[]) AS date', dates), NULL, grain => grain)
FROM (VALUES ('{2024-03-09 12:00, 2024-03-12 12:00}', 'day'),
             ('{2024-11-03 00:30, 2024-11-03 02:30}', 'hour')) AS v (dates, grain) :run
SELECT wrangle.fill_gaps($$SELECT timestamptz '2011-12-29 22:00Z' AS date$$, NULL,
    stop => '2012-01-01', time_zone => 'Pacific/Apia') :run
SET TimeZone = UTC;
SELECT wrangle.fill_gaps($$SELECT timestamptz '2024-01-01 12:00Z' AS date$$, NULL, grain => 'hour',
    start => timestamptz '2024-01-01 10:00Z', time_zone => 'Asia/Kolkata') :run

-- A row that is added to a text column is spelled like its neighbour.
SELECT wrangle.fill_gaps($$SELECT '2024-01-01T06:00+01:00' AS date$$, NULL, grain => grain, stop => stop, time_zone => zone)
FROM (VALUES ('day', '2024-01-02', NULL), ('hour', '2024-01-01 07:00', NULL),
             ('day', '2024-01-02', 'Asia/Tokyo')) AS v (grain, stop, zone) :run

-- Against a join with generate_series, on seeded rows.
SELECT setseed(0.3) IS NULL AS seeded;
CREATE TABLE random AS
SELECT x % 20 AS id, timestamp '1999-06-01' + random() * interval '400 days' AS date, x
FROM generate_series(1, 200) x;
CREATE FUNCTION check_grid(grain text, start timestamp, stop timestamp, OUT added bigint, OUT wrong bigint)
LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format($q$
        WITH actual AS (%s), expected AS (
            TABLE random UNION ALL
            SELECT id, period, -1
            FROM (SELECT id, min(date), max(date) FROM random GROUP BY id) ids,
                 generate_series(date_trunc($1, coalesce($2, min)), coalesce($3, max), ('1 ' || $1)::interval) period
            WHERE (id, period) NOT IN (SELECT id, date_trunc($1, date) FROM random))
        SELECT (SELECT count(*) FROM actual WHERE x = -1), count(*)
        FROM ((TABLE actual EXCEPT ALL TABLE expected) UNION ALL (TABLE expected EXCEPT ALL TABLE actual)) d$q$,
        wrangle.fill_gaps('random', grain => grain, start => start, stop => stop, fill => 'x = -1'))
    INTO added, wrong USING grain, start, stop;
END $$;
SELECT count(*) AS cases, bool_and(added > 0) AS all_add_rows, sum(wrong) AS wrong
FROM unnest('{day, week, month}'::text[]) AS grain,
     unnest('{NULL, 1999-03-15, 1999-12-15}'::timestamp[]) AS start,
     unnest('{NULL, 2000-03-10, 2000-09-09}'::timestamp[]) AS stop, check_grid(grain, start, stop);

-- A rescan that abandons a gap starts afresh.
SELECT n, (SELECT array_agg(at) FROM (
    SELECT wrangle.gap_dates(first, first + 9, first + 9, 1, 2, NULL, NULL, 'day', NULL, 'date') AS at LIMIT 2) gap)
FROM generate_series(0, 10, 10) n, LATERAL (SELECT date '2024-01-01' + n AS first) f;

-- At most ten million rows are added for an id.
SELECT wrangle.fill_gaps($$VALUES ('meter', timestamp '2024-01-01'), ('meter', '2025-01-01')$$,
    'column1', 'column2', 'second') :run
SELECT wrangle.fill_gaps($$VALUES (date '2024-01-01'), ('infinity')$$, NULL, 'column1', 'millennium') :run
SELECT wrangle.gap_dates(first, last, last, 1, 2, NULL, NULL, 'day', NULL, 'date') AS at_the_limit
FROM (SELECT date '2000-01-01', date '2000-01-01' + 10000001) v (first, last) LIMIT 2;
SELECT wrangle.gap_dates(first, last, last, 1, 2, NULL, NULL, 'day', NULL, 'date') AS past_it
FROM (SELECT date '2000-01-01', date '2000-01-01' + 10000002) v (first, last) LIMIT 2;

-- Bad arguments
SELECT wrangle.fill_gaps('sales', start => '1/4/16');
SELECT wrangle.fill_gaps('sales', stop => date 'infinity');
SELECT wrangle.fill_gaps('sales', start => '2024-02-01', stop => '2024-01-01');
SELECT wrangle.fill_gaps('sales', grain => NULL);
SELECT wrangle.fill_gaps('sales', date => 'revenue');
SELECT wrangle.fill_gaps('sales', fill => 'revnue = 0');
SELECT wrangle.fill_gaps('sales', fill => 'revenue = true');
SELECT wrangle.fill_gaps('sales', fill => 'note = code');
SELECT wrangle.fill_gaps('sales', fill => 'date = NULL');
SELECT wrangle.fill_gaps('sales', fill => 'revenue = 0, revenue = 1');

SET client_min_messages = warning;
DROP SCHEMA step_fill_gaps CASCADE;
