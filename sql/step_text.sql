-- The steps read a text column as what it holds.
CREATE SCHEMA step_text;
SET search_path = step_text;
SET DateStyle = 'ISO, DMY';
SET TimeZone = 'Asia/Tokyo';
\pset format unaligned
\pset tuples_only on

-- A source of the text columns k and v, in the order given.
CREATE FUNCTION pairs(k text[], v text[] DEFAULT '{}') RETURNS text
    RETURN format('SELECT * FROM unnest(%L::text[], %L::text[]) AS pairs (k, v)', k, v);
-- One column of a query's rows, in the query's order or in that of k.
CREATE FUNCTION show(name text, query text, by text DEFAULT NULL) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format($q$SELECT string_agg(coalesce(%I::text, 'NULL'), ' | ' %s) FROM (%s) s$q$,
                   name, 'ORDER BY ' || by, query) INTO result;
    RETURN result;
END $$;

-- Order keys
SELECT show('k', wrangle.order_by(pairs(k), 'k')) FROM (VALUES
    ('{9,100,25,N/A,-3}'::text[]), ('{"1,234.50",99,"(12.50)",$7,12%}'), ('{"12,5",9,"1.000,25"}'),
    ('{007,12,9}'), ('{1/20/16,1/4/16,1/11/16}'), ('{March,january,FEB}'), ('{Sun,Monday,Wed}'),
    ('{April,Zoe,Ann,May,Bob}'), ('{Q1 2025,Q4 2024}'), ('{2025-Jan,2024-Dec,2025-Feb}'), ('{Jan-24,Dec-23}'),
    ('{2024-W10,2024-W9}'), ('{10:30 AM,9:05 AM,1 PM}'), ('{2025-10-26T02:10+01:00,2025-10-26T02:40+02:00}'),
    ('{NA,DE,none}'), ('{1.10.2,1.9.12,1.2.30}'), ('{Yes,no,YES}'),
    ('{2024年10月5日,2024年9月5日}'), ('{2024-10-27 02:10 CET,2024-10-27 02:40 CEST}'), ($${Jan '25,Feb '24}$$)) AS v (k);
SELECT show('k', wrangle.order_by(pairs('{9,100,25}'), keys)) FROM unnest('{k desc, k::text, -k, trim(k), trim(k)::text}'::text[]) AS keys;
SELECT show('delta', wrangle.partition(pairs(k, v), 'delta(v)', order_by => 'k'), 'v::int') FROM (VALUES
    ('{January,February,March}'::text[], '{10,30,70}'::text[]),
    ('{2025-10-26T02:40+02:00,2025-10-26T02:10+01:00}', '{1,4}')) AS v (k, v);

-- Values that are added or compared
SELECT compute, show('r', wrangle.partition(pairs('{5 Jan 2024,13 Feb 2024,1 Mar 2024}', '{9,100,25}'), compute || ' as r'))
FROM unnest(ARRAY['max(v)', 'max(v::text)', 'min(k)', 'sum(v)', 'sum(v * 2 + v)', 'avg(round(v, -1))', 'count(v)',
                  'count(*) filter (where v > 10)', 'max(extract(month from k))', 'sum(coalesce(v, 0))',
                  $$max(nullif(v, ''))$$, $$sum(split_part(k, ' ', 1))$$]) AS compute;
SELECT compute, show('r', wrangle.partition(pairs('{5 Jan 2024,13 Feb 2024,1 Mar 2024}', '{9,100,25}'), compute || ' as r', order_by => 'k'))
FROM unnest(ARRAY['prev(v)', 'delta(k)', 'rolling_max(v, 1)', $$rolling_sum_by(v, k, '20 days')$$,
                  $$delta_period(v, at => k, grain => 'month')$$]) AS compute;
SELECT show('sum', wrangle.partition(pairs('{007,012}'), 'sum(k)')), show('max', wrangle.partition(pairs('{007,012}'), 'max(k)'));
SELECT condition, show('v', wrangle.keep(pairs('{05/01/2024,13/02/2024,01/03/2024}', '{9,100,25}'), condition))
FROM unnest(ARRAY['v > 10', $$v > '10'$$, $$v::text > '10'$$, 'v between 9 and 25', 'v in (9, 25)', $$v = '25'$$,
                  $$k >= '2024-02-01'$$, $$k < '01/03/2024'$$, $$k = '2024-02-13'$$, $$k > date '2024-01-05'$$,
                  $$k <> 'Total'$$, $$k + 30 > '2024-03-20'$$, $$v like '1%'$$, $$trim(v) > '20'$$]) AS condition;

-- delta_kpi
SELECT show('delta_v', wrangle.delta_kpi(pairs(k, v), NULL, 'k', 'v', grain, time_zone => zone)) FROM (VALUES
    ('{5 Feb 2024,5 Jan 2024}'::text[], '{3,1}'::text[], NULL, NULL),
    ('{2024-Q4,2024-Q1,2024-Q2}', '{9,1,3}', 'quarter', NULL),
    ('{13/02/2024,05/01/2024}', '{3,1}', 'month', NULL),
    ('{1,2,3,10}', '{"1,234.50",N/A,"1,300.00","1,310.00"}', NULL, NULL),
    ('{2023,2024}', '{"12,5","14,0"}', 'year', NULL),
    ('{March,February}', '{007,002}', NULL, NULL),
    ('{2025-03-01,2025-04-01}', '{1,3}', 'month', 'America/Denver'),
    ('{2025-01-31T23:30-05:00,2025-02-01T00:30-05:00}', '{1,3}', 'month', NULL),
    ('{2025-01-15T23:30-05:00,2025-02-28T23:30-05:00}', '{1,3}', 'month', 'UTC'),
    ('{2025-10-26T02:40+02:00,2025-10-26T02:10+01:00}', '{1,4}', 'hour', NULL),
    ('{2025-01-01T10:50+05:30,2025-01-01T11:10+05:30}', '{1,4}', 'hour', NULL)) AS v (k, v, grain, zone);
CREATE TABLE loaded (line int GENERATED ALWAYS AS IDENTITY, id text, date text, zip text, note text, revenue text);
INSERT INTO loaded (id, date, zip, note, revenue) VALUES
    ('a', '13.01.2024', '02134', 'x', '1.200,50 €'), ('a', '02.02.2024', '10001', 'y', '1.300 €'), (' ', '-', '', '', '');
SELECT wrangle.delta_kpi('loaded') AS query \gset
:query;

-- An added row is spelled as its column is.
SELECT show('k', wrangle.fill_gaps(pairs(k), NULL, 'k', grain, time_zone => zone)) FROM (VALUES
    ('{2025-03-01,2025-03-03}'::text[], 'day', 'America/Denver'), ('{20240101,20240103}', 'day', NULL),
    ('{2020-W52,2021-W01}', 'week', NULL), ('{2024W8,2024W10}', 'week', NULL), ('{1/30/16,2/2/16}', 'day', NULL),
    ('{30.01.2024,02.02.2024}', 'day', NULL), ('{MAY-24,JUL-24}', 'month', NULL), ('{May 2024,July 2024}', 'month', NULL),
    ('{Q3 2024,Q1 2025}', 'quarter', NULL), ('{2024M11,2025M01}', 'month', NULL), ('{2021,2023}', 'year', NULL),
    ('{"Jan 1st, 2024","Jan 3rd, 2024"}', 'day', NULL), ('{1/13/2024 11:00 AM,1/13/2024 1:00 PM}', 'hour', NULL),
    ('{"Sat, 13 Jan 2024 06:00:00 GMT","Mon, 15 Jan 2024 06:00:00 GMT"}', 'day', NULL),
    ('{[13/Jan/2024:06:00:00 -0700],[13/Jan/2024:08:00:00 -0700]}', 'hour', NULL),
    ('{2025-01-01T00:00+01:00,2025-02-01T00:00+01:00,2025-03-01T00:00+01:00,2025-05-01T00:00+01:00}', 'month', NULL),
    ('{2025-03-01T00:00+01:00,2025-05-01T00:00+02:00}', 'month', 'Europe/Berlin'),
    ('{2025-03-01T07:00:00.250Z,2025-03-03T07:00:00.250Z}', 'day', 'America/Denver')) AS v (k, grain, zone);
SELECT show('max', format('SELECT max(k::date) FROM (%s) s', wrangle.fill_gaps(pairs('{2024-01-05}'), NULL, 'k', stop => stop)))
FROM unnest('{2024-02,Q1 2024,2024-W10,2024,5 Feb 2024}'::text[]) AS stop;
SELECT show('k', wrangle.fill_gaps(pairs('{1/31/16}'), NULL, 'k', start => '1/30/16', stop => '2/1/16'));

-- A column that typed is told to keep as text stays text.
SELECT show('k', wrangle.order_by(wrangle.keep(wrangle.typed(pairs('{9,100,25-1}'), 'k text'), 'true'), 'k'));

-- Recipes
SELECT show('v', wrangle.recipe(pairs('{1/20/16,1/4/16,1/11/16}', '{9,100,25}'), script)) FROM unnest(ARRAY[
    'sort order: k', 'sort order: -v', E'settype col: v type: String\nsort order: v', 'keep row: v > 10', $$keep row: k < '1/12/16'$$,
    E'set col: v value: v - PREV(v, 1) order: k\nsort order: k', 'set col: v value: MAX(v)', 'set col: v value: DAY(k)',
    E'rename col: k to: day\nsort order: day']) AS script;

-- What cannot be read is refused, with its cause.
SELECT test.error_of(format('SELECT show(''k'', wrangle.%s)', call)) FROM unnest(ARRAY[
    $$order_by(pairs('{1/4/16,1/12/16}'), 'k')$$, $$order_by(pairs('{"1,234","2,500",7}'), 'k')$$,
    $$order_by(pairs('{24/01/15,24/01/16}'), 'k')$$, $$order_by(pairs('{Jan 15,Feb 01}'), 'k')$$,
    $$order_by(pairs('{Jan-31,Feb-01}'), 'k')$$, $$order_by(pairs('{23-Dec,24-Jan}'), 'k')$$,
    $$order_by(pairs('{19/01/31,20/04/30,24/01/31}'), 'k')$$,
    $$order_by(pairs('{23/11/15,23/12/15,24/01/15}'), 'k')$$, $$order_by(pairs('{23.01.10,23.04.10,23.10.10,24.01.10}'), 'k')$$,
    $$order_by(pairs('{9,100,many}'), 'k')$$, $$order_by(pairs('{13/01/2024,14/01/2024,01/15/2024}'), 'k')$$,
    $$order_by(pairs('{$9,€100}'), 'k')$$, $$order_by(pairs('{2024-01-05 10:00 IST,2024-01-05 11:00 IST}'), 'k')$$,
    $$order_by(pairs('{2024-01-05,2024-02-28,2024-02-30}'), 'k')$$,
    $$delta_kpi(pairs('{Jan,Feb}', '{1,2}'), NULL, 'k', 'v', 'month')$$, $$delta_kpi(pairs('{1,2}', '{1,2}'), NULL, 'k', 'v', 'day')$$,
    $$delta_kpi(pairs('{1,2}', '{2024-01-05,2024-01-06}'), NULL, 'k', 'v')$$,
    $$order_by(pairs('{13/04/24,29/04/24,31/04/24}'), 'k')$$,
    $$fill_gaps(pairs('{2024-01,2024-03}'), NULL, 'k')$$]) AS call;
SELECT test.error_of(wrangle.delta_kpi(pairs('{2024-01-05,N/A}', '{1,2}'), NULL, 'k', 'v'));

-- A view's reader is strict about the rows that come later.
SELECT wrangle.create_view('changes', wrangle.delta_kpi('loaded'));
SELECT test.error_of(format($$INSERT INTO loaded (id, date, revenue) VALUES ('b', %L, %L);
                              SELECT count(delta_revenue) FROM changes$$, date, revenue))
FROM (VALUES ('01.13.2024', '1'), ('2024-01-13', '1'), ('13.01.2024 10:00', '1'), ('13.01.2024', '1.5')) AS v (date, revenue);

SET client_min_messages = warning;
DROP SCHEMA step_text CASCADE;
