CREATE SCHEMA step_delta_kpi;
SET search_path = step_delta_kpi;
SET DateStyle = ISO;
SET TimeZone = UTC;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

-- The default KPIs leave out keys, also beneath another step.
CREATE TABLE shops (shop int PRIMARY KEY);
INSERT INTO shops VALUES (1), (2);
CREATE DOMAIN amount AS numeric NOT NULL;
CREATE TABLE sales (id serial PRIMARY KEY, shop int REFERENCES shops, region text,
                    date date, units smallint, revenue amount, note text);
INSERT INTO sales (shop, region, date, units, revenue) VALUES
    (1, 'n', '2024-01-31', 4, -80), (1, 'n', '2024-02-01', 0, -20), (1, 'n', '2024-04-30', 3, 40),
    (1, 'n', '2024-05-15', NULL, 50), (2, 'n', '2024-06-01', 7, 10);
SELECT wrangle.delta_kpi('sales', 'region', pct => true, digits => 1) :run
SELECT wrangle.delta_kpi(wrangle.keep('sales', 'shop = 1'), NULL, grain => 'Month') :run
SELECT wrangle.delta_kpi('sales', 'region, shop', kpis => 'revenue', digits => -2) :run

-- An id that is unique.  A partial or wider index does not make it so.
SELECT wrangle.delta_kpi('sales');
SELECT wrangle.delta_kpi(wrangle.keep('sales', 'true'), 'shop, id');
CREATE UNIQUE INDEX ON sales (shop, date);
CREATE UNIQUE INDEX ON sales (shop) WHERE units = 7;
SELECT wrangle.delta_kpi('sales', 'shop') IS NOT NULL AS accepted;

-- Bad arguments
SELECT wrangle.delta_kpi('sales', 'shop', kpis => 'date');
SELECT wrangle.delta_kpi('sales', 'shop', kpis => 'shop');
SELECT wrangle.delta_kpi('sales', 'date');
SELECT wrangle.delta_kpi('sales', 'shop', 'date, units');
SELECT wrangle.delta_kpi('sales', 'shop', NULL);
SELECT wrangle.delta_kpi('sales', 'shop', 'units', grain => 'year');
SELECT wrangle.delta_kpi('sales', 'shop', grain => 'monthly');
SELECT wrangle.delta_kpi('sales', 'shop', grain => 'hour');
SELECT wrangle.delta_kpi('sales', 'shop', time_zone => 'Mars/Olympus');
SELECT wrangle.delta_kpi('sales', 'shop', digits => 2147483647);
SELECT wrangle.delta_kpi('SELECT 1 AS id, true AS date, 1 AS x');
SELECT wrangle.delta_kpi('SELECT ''{}''::json AS id, 1 AS date, 1 AS x');

-- Bad rows are errors when a delta is read, whichever one it is.
CREATE TABLE bad (id int, part text, date date, x int, y int);
INSERT INTO bad VALUES (1, 'a', '2024-01-01', 1, 1), (1, 'a', '2024-01-01', 2, 2),
    (2, 'a', NULL, 1, 1), (NULL, 'a', '2024-01-01', 1, 1), (3, 'a', '2024-01-01', 1, 1),
    (3, 'a', '2024-01-20', 5, 7);
SELECT wrangle.create_view('by_row', wrangle.delta_kpi('bad', 'id, part')),
       wrangle.create_view('by_month', wrangle.delta_kpi('bad', grain => 'month'));
SELECT count(x) FROM by_row;
SELECT delta_y FROM by_row WHERE id = 1;
SELECT delta_x FROM by_row WHERE id = 2;
SELECT delta_x FROM by_row WHERE id IS NULL;
SELECT delta_x, delta_y FROM by_row WHERE id = 3;
SELECT delta_x FROM by_month WHERE id = 2;
SELECT delta_x FROM by_month WHERE id IS NULL;
SELECT delta_x FROM by_month WHERE id = 3;

-- A year as a number, infinite dates, and types at their limits.
SELECT wrangle.delta_kpi($$SELECT * FROM (VALUES (2020, 2000000000, 1234567.5::real, 2.5::money),
    (2019, -2000000000, 0, 1::money)) v (year, i, r, m)$$, NULL, 'year', digits => 1) :run
SELECT wrangle.delta_kpi($$VALUES (date 'infinity', 9), ('2024-01-01', 3), ('-infinity', 1)$$,
    NULL, 'column1', grain => grain) FROM unnest(ARRAY[NULL, 'day']) AS grain :run

-- Text dates are ordered in time, and cut as written whatever the connection has.
CREATE TABLE loaded (id text, date varchar, x text);
INSERT INTO loaded VALUES ('a', '2024-03-01', ' 1.50 '), ('a', '2024-03-01T01:00+02:00', '1'),
    ('a', '2024-04-01 00:00:00Z', ''), ('a', '2024-05', '1e2'), ('a', '20240601', '-.5');
SET TimeZone = 'America/New_York';
SET DateStyle = 'SQL, DMY';
SELECT wrangle.delta_kpi('loaded', kpis => 'x', grain => 'month') :run
SELECT wrangle.delta_kpi('loaded', kpis => 'x', grain => 'month', time_zone => 'UTC') :run
SET DateStyle = ISO;
SET TimeZone = UTC;
INSERT INTO loaded VALUES ('b', 'soon', '1'), ('c', '', '1'),
    ('d', '2024-01-01T01:00+01', '1'), ('d', '2024-01-01', '2');
SELECT wrangle.keep(wrangle.delta_kpi('loaded', kpis => 'x'), format('id = %L', id))
FROM unnest(ARRAY['b', 'c', 'd']) AS id :run

-- Periods of a timestamptz are cut in time_zone, else in that of the step's caller.
CREATE TABLE stamped (date timestamptz, x int);
INSERT INTO stamped VALUES ('2024-01-01 12:00Z', 1), ('2024-01-03 03:00Z', 3);
SELECT wrangle.create_view('anywhere', wrangle.delta_kpi('stamped', NULL, grain => 'day')),
       wrangle.create_view('new_york', wrangle.delta_kpi('stamped', NULL, grain => 'day',
                                                         time_zone => 'America/New_York'));
SELECT (SELECT sum(delta_x) FROM anywhere) AS anywhere, (SELECT sum(delta_x) FROM new_york) AS new_york;
SET TimeZone = 'America/New_York';
SELECT (SELECT sum(delta_x) FROM anywhere) AS anywhere, (SELECT sum(delta_x) FROM new_york) AS new_york;

-- The hour that a clock change repeats is two periods; the one it skips is no gap.
SELECT wrangle.delta_kpi($$SELECT start + h * interval '1 hour' AS date, h * h AS x
    FROM unnest('{2024-03-10 01:00, 2024-11-03 00:00}'::timestamptz[]) start, generate_series(0, 2) h$$,
    NULL, grain => 'hour') :run

-- Every grain, against date_trunc, on steps of up to two and a half periods.
CREATE FUNCTION check_grain(grain text, unit interval, OUT deltas bigint, OUT wrong bigint)
LANGUAGE plpgsql AS $$
BEGIN
    CREATE TABLE random AS
    SELECT DISTINCT ON (date_trunc(grain, date)) date, x
    FROM (SELECT timestamp '1990-01-01' + unit * (x * 1.5 - 6 + x * x % 7 / 7.0) AS date, x
          FROM generate_series(1, 40) x) spread;
    EXECUTE format($q$
        SELECT count(delta_x), count(*) FILTER (WHERE delta_x IS DISTINCT FROM r.x - p.x)
        FROM (%s) r LEFT JOIN random p ON date_trunc($1, p.date) + $2 = date_trunc($1, r.date)$q$,
        wrangle.delta_kpi('random', NULL, grain => grain)) INTO deltas, wrong USING grain, unit;
    DROP TABLE random;
END $$;
SELECT grain, deltas > 5 AS has_deltas, wrong
FROM unnest('{millisecond, second, minute, hour, day, week, month, quarter, year, decade,
              century, millennium}'::text[]) AS grain,
     check_grain(grain, replace('1 ' || grain, '1 quarter', '3 months')::interval);

SET client_min_messages = warning;
DROP SCHEMA step_delta_kpi CASCADE;
