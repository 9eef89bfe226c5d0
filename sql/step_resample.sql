CREATE SCHEMA step_resample;
SET search_path = step_resample;
SET DateStyle = ISO;
SET TimeZone = UTC;
\pset format unaligned
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE t (id text, date timestamptz, price numeric, qty int);
INSERT INTO t VALUES ('a', '2024-01-01 08:30', 8, 1), ('a', '2024-01-01 10:15', 2, 2), ('a', '2024-01-01 10:45', 6, 5),
    ('b', '2024-01-01 09:00', NULL, 0), (NULL, NULL, NULL, NULL);

-- Without empty periods, it is a plain GROUP BY.
SELECT wrangle.resample('t', 'first(price) as open, sum(qty)', grain => '15 minutes', start => '2024-01-01 10:20', empty => false);

-- A held value crosses an empty period, and counts there are 0.
SELECT wrangle.resample('t', 'time_avg(price), count(*), sum(qty), sum(qty) / count(*) as mean, increase(qty),
                              coalesce(max(qty), -1) as top, array_agg(qty)', grain => 'hour') :run

-- Rows before the start carry values in, and an id without rows in the range has its periods.
SELECT wrangle.resample('t', 'time_avg(price), last(price) as close, first(price) as open, count(price)', grain => 'hour',
    start => '2024-01-01 11:00', stop => '2024-01-01 12:59', fill => $$close = previous('1 hour'), open = previous(close)$$) :run

-- One series has its grid even without rows, and rows without a date are not lost.
SELECT wrangle.resample('SELECT * FROM t WHERE false', 'count(*)', NULL, start => '2024-01-01', stop => '2024-01-02') :run
SELECT wrangle.resample($$SELECT * FROM t UNION ALL VALUES ('a', NULL::timestamptz, 1, 1)$$, 'sum(qty), time_avg(price)') :run

-- Seeded events across both clock changes, against joins in plain SQL
CREATE TABLE events AS
SELECT test.pick(n, 1, 3) AS id, n,
       CASE WHEN n % 2 = 0 THEN timestamptz '2024-03-29Z' ELSE '2024-10-25Z' END + test.pick(n, 2, 4 * 144) * interval '10 minutes' AS date,
       nullif(test.pick(n, 3, 30), 0) AS v
FROM generate_series(1, 300) n;
UPDATE events SET id = id + 3 * (n % 2);
CREATE FUNCTION differences(ours text, plain text) RETURNS text
RETURN test.rows_of(format(E'WITH a AS (\n%s\n), b AS (%s) SELECT (SELECT count(*) FROM a),
    (SELECT count(*) FROM ((TABLE a EXCEPT ALL TABLE b) UNION ALL (TABLE b EXCEPT ALL TABLE a)) d)', ours, plain));
SELECT grain, differences(
    wrangle.resample('events', 'count(*) as n, sum(v), first(v), last(v), sum(v) / count(v) as mean, increase(v),
                                round(time_avg(v), 9) as held, round(time_avg(v::float8)::numeric, 9) as held_float,
                                count(distinct v) filter (where v > 9) as kinds',
                     grain => grain, time_zone => 'Europe/Berlin'),
    format($$
    WITH starts AS (
        SELECT CASE WHEN %1$L = '1 day' THEN day ELSE start END AS start
        FROM generate_series(timestamp '2024-03-28', '2024-10-31', '1 day') local,
             timezone('Europe/Berlin', local) day,
             generate_series(day, timezone('Europe/Berlin', local + interval '1 day') - interval '1 second', %1$L) start
        WHERE local < '2024-04-04' OR local > '2024-10-23' GROUP BY 1),
    grid AS (
        SELECT id, start, stop FROM (SELECT start, lead(start) OVER (ORDER BY start) AS stop FROM starts) s
        JOIN (SELECT id, min(date), max(date) FROM events GROUP BY id) r ON stop > min AND start <= max),
    known AS (
        SELECT *, lead(date, 1, 'infinity') OVER w AS until, CASE WHEN v < lag(v) OVER w THEN v ELSE v - lag(v) OVER w END AS rise
        FROM events WHERE v IS NOT NULL WINDOW w AS (PARTITION BY id ORDER BY date, v))
    SELECT g.id, start, count(e.n), sum(v), (array_agg(v ORDER BY date, v) FILTER (WHERE v > 0))[1],
           (array_agg(v ORDER BY date DESC, v DESC) FILTER (WHERE v > 0))[1], avg(v),
           (SELECT sum(rise) FROM known k WHERE k.id = g.id AND k.date >= start AND k.date < stop), held, held,
           count(DISTINCT v) FILTER (WHERE v > 9)
    FROM grid g LEFT JOIN events e ON e.id = g.id AND date >= start AND date < stop,
    LATERAL (SELECT round(sum(k.v * length) / sum(length), 9) AS held
             FROM known k, extract(epoch FROM least(until, stop) - greatest(k.date, start)) length
             WHERE k.id = g.id AND length > 0) h
    GROUP BY g.id, start, stop, held$$, grain))
FROM unnest(ARRAY['30 minutes', '1 hour', '6 hours', '7 hours', '1 day']) grain;

-- The fills, against subqueries.  Every reader's zone gives the same rows.
SELECT wrangle.create_view('bars', wrangle.resample('events', 'max(v)::float8 as v', grain => 'hour', time_zone => 'Europe/Berlin'));
SELECT wrangle.create_view('filled', wrangle.resample('events', 'max(v) as a, max(v) as b, max(v) as c, max(v)::float8 as d, count(*) as n',
    grain => 'hour', time_zone => 'Europe/Berlin', fill => $$a = previous(), b = previous('2 hours'), c = coalesce(next(), -1), d = linear()$$));
SET TimeZone = 'Asia/Kolkata';
SELECT differences('SELECT id, date, a, b, c, round(d::numeric, 9) FROM filled WHERE n = 0', $$
    WITH bar AS MATERIALIZED (TABLE bars)
    SELECT id, b.date, p.v::int, CASE WHEN b.date - p.date <= '2 hours' THEN p.v::int END, coalesce(x.v::int, -1),
           round((p.v + (x.v - p.v) * extract(epoch FROM b.date - p.date) / extract(epoch FROM x.date - p.date))::numeric, 9)
    FROM bar b
    LEFT JOIN LATERAL (SELECT date, v FROM bar WHERE id = b.id AND date < b.date AND v > 0 ORDER BY date DESC LIMIT 1) p ON true
    LEFT JOIN LATERAL (SELECT date, v FROM bar WHERE id = b.id AND date > b.date AND v > 0 ORDER BY date LIMIT 1) x ON true
    WHERE NOT EXISTS (SELECT FROM events e WHERE e.id = b.id AND date_trunc('hour', e.date, 'UTC') = b.date)$$);
SET TimeZone = UTC;

-- Text is read by column, and the periods are typed.  Steps nest on both sides.
CREATE TABLE csv ("Store" text, "Sold On" text, "Amount" text);
INSERT INTO csv VALUES ('x', '15/02/2023', '1.000,50'), ('x', '03/03/2023', '9,50'), ('x', '30/04/2023', 'N/A'),
    ('x', '01/02/2024', '2.020,00'), ('', '', '');
SELECT wrangle.delta_kpi(
    wrangle.resample(wrangle.keep('csv', 'true'), 'sum(amount) as amount, last(amount), string_agg(amount, '' '')',
                     'store', 'sold on', 'quarter', origin => '2024-02-01'),
    'store', 'sold on', 'amount', 'quarter', pct => true, digits => 1, back => '1 year', origin => date '2024-02-01') :run
CREATE TABLE offsets (date text, v int);
INSERT INTO offsets VALUES ('2024-03-30T23:30+05:30', 1), ('2024-03-31T02:10+05:30', 2);
SELECT wrangle.resample('offsets', 'sum(v), time_avg(v)', NULL) :run
SELECT wrangle.resample('offsets', 'sum(v), time_avg(v)', NULL, grain => 'hour') :run
SELECT wrangle.resample('offsets', 'sum(v)', NULL, time_zone => 'UTC') :run

-- Names that the step uses itself
CREATE TABLE names (added int, sum_1 date, "select" int);
INSERT INTO names VALUES (1, '2024-01-01', 3), (1, '2024-01-03', 4);
SELECT wrangle.resample('names', 'sum(names."select") + added as added_1, percentile_disc(0.5) within group (order by "select")',
                        'added', 'sum_1', fill => 'added_1 = next() + added') :run

-- The steps above know (id, date) as the key, through a view too.
SELECT substring(wrangle.partition(source, 'row_number()', order_by => 'v') FROM 'WINDOW ordered AS [^\n]*$')
FROM unnest(ARRAY['bars', wrangle.resample('events', 'sum(v) as v', empty => false), wrangle.fill_gaps('events'),
                  'SELECT date, v FROM bars']) source;
SELECT wrangle.recipe(wrangle.resample('t', 'count(*)', grain => 'hour'), 'derive value: $sourcerownumber as: n') :run
SELECT test.error_of($$SELECT wrangle.recipe('SELECT * FROM bars ORDER BY v', 'derive value: $sourcerownumber as: n')$$) <> 'no error' AS refused;
SELECT wrangle.delta_kpi(wrangle.resample('t', 'count(*)'), 'id, date', 'count');

-- The key orders the rows of one date.  Of 1 January's, 20 holds for two days, and 4 for the other 29.
CREATE TABLE ledger (line int GENERATED ALWAYS AS IDENTITY, id text, date date, v int);
INSERT INTO ledger (id, date, v) VALUES ('a', '2024-01-01', 30), ('a', '2024-01-01', 40), ('a', '2024-01-01', 20),
    ('a', '2024-01-03', 9), ('a', '2024-01-03', 4), ('a', '2024-01-03', NULL), ('a', NULL, 7);
CREATE TABLE text_ledger AS SELECT 'L' || line AS line, id, to_char(date + 8, 'FMDD Mon YYYY') AS date, v::text FROM ledger;
ALTER TABLE text_ledger ADD PRIMARY KEY (line);
SELECT wrangle.resample('ledger', 'first(v), last(v, date), array_agg(v), increase(v), round(time_avg(v) * 31) as area', grain => 'month') :run
SELECT wrangle.resample('text_ledger', 'first(v), last(v), array_agg(v), increase(v), last(v, (date, line)) as by_row', grain => 'month') :run

-- A uuid gives way to a counter.  Without one, its order must not look like restarts: the meter rises from 10 to 50.
CREATE TABLE meter (key uuid PRIMARY KEY, line serial, id text, date date, v int);
INSERT INTO meter (key, id, date, v) SELECT md5(n::text)::uuid, 'a', '2024-01-01', 10 * n FROM generate_series(1, 5) n;
SELECT wrangle.resample('meter', 'first(v), last(v), array_agg(v), increase(v)') :run
SELECT wrangle.resample('SELECT key, id, date, v FROM meter', 'increase(v)') :run

-- A bound that reads the clock moves with it.
SELECT empty, test.rows_of(format(E'SELECT date - current_date, count FROM (\n%s\n) r', wrangle.resample(
    'SELECT current_date - n AS date FROM unnest(ARRAY[-1, 0, 2, 5]) n', 'count(*)', NULL,
    start => current_date - 2, stop => 'today', empty => empty)))
FROM unnest(ARRAY[true, false]) empty;

\set VERBOSITY terse
SELECT test.error_of(format('SELECT wrangle.resample(''t'', %s)', arguments)) FROM (VALUES
    ($$'price'$$), ($$'sum(qty) + price as x'$$), ($$'max(date) as date'$$), ($$'sum(qty), sum(price)'$$), ($$'rank()'$$),
    ($$'sum(qty) over (rows 1 preceding)'$$), ($$'sum(delta(qty))'$$), ($$'sum(qtty)'$$), ($$'sum(qty) / 2'$$),
    ($$'time_avg(date - date)'$$), ($$'count(*)', grain => '1 month 1 day'$$), ($$'count(*)', empty => NULL$$),
    ($$'count(*)', start => '2024-02-01', stop => '2024-01-01'$$), ($$'count(*)', fill => 'qty = 0'$$),
    ($$'count(*)', fill => 'count = previous(1, 2)'$$), ($$'count(*)', fill => 'count = next(''-1 day'')'$$),
    ($$'max(date) as m', fill => 'm = linear()'$$)) v(arguments);
SELECT wrangle.resample('t', 'count(*)', grain => '2 seconds', stop => '2204-01-01') :run

SET client_min_messages = warning;
DROP SCHEMA step_resample CASCADE;
