-- What delta_kpi, fill_gaps and partition take for reports on events
CREATE SCHEMA step_events;
SET search_path = step_events;
SET DateStyle = ISO;
SET TimeZone = UTC;
\pset format unaligned
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'
CREATE FUNCTION same_rows(ours text, plain text) RETURNS boolean RETURN test.rows_of(ours) = test.rows_of(plain);

-- delta_kpi: back, origin and suffix
CREATE TABLE monthly AS
SELECT id, (date '2020-01-01' + n * interval '1 month')::date + test.pick(n, id, 28) AS date, nullif(test.pick(n, id + 9, 30), 0) AS v
FROM generate_series(1, 3) id, generate_series(0, 50) n WHERE test.pick(n, id + 5, 6) > 0
UNION ALL SELECT NULL, NULL, NULL;
SELECT same_rows(
    wrangle.delta_kpi(wrangle.delta_kpi('monthly', grain => 'month', suffix => '_mom'),
                      grain => 'month', back => '1 year', pct => true, digits => 3, suffix => '_yoy'),
    $$SELECT t.*, t.v - m.v, t.v - y.v, round((t.v - y.v)::numeric / y.v, 5) FROM monthly t
      LEFT JOIN monthly m ON m.id = t.id AND date_trunc('month', m.date) = date_trunc('month', t.date) - interval '1 month'
      LEFT JOIN monthly y ON y.id = t.id AND date_trunc('month', y.date) = date_trunc('month', t.date) - interval '1 year'$$);

-- The same hour yesterday, and the shift before, are those of time_zone for any reader.
CREATE TABLE hourly AS
SELECT 1 AS id, timestamptz '2024-10-25 22:00Z' + v * interval '1 hour' AS date, v FROM generate_series(0, 72) v;
SELECT test.rows_of(format(E'SELECT delta_v, count(*) FROM (\n%s\n) r GROUP BY 1', step)) FROM unnest(ARRAY[
    wrangle.delta_kpi('hourly', grain => 'hour', back => '1 day', time_zone => 'Europe/Berlin'),
    wrangle.delta_kpi(wrangle.resample('hourly', 'min(v) as v', grain => '6 hours', time_zone => 'Europe/Berlin'),
                      grain => '6 hours', time_zone => 'Europe/Berlin')]) step;

SELECT test.error_of(format('SELECT test.rows_of(wrangle.delta_kpi(%s))', arguments)) FROM (VALUES
    ($$'monthly', back => '1 year'$$), ($$'monthly', origin => 'sunday'$$),
    ($$'monthly', grain => 'month', back => '30 days'$$), ($$'monthly', grain => 'month', back => '-1 year'$$),
    ($$'monthly', grain => '6 months', back => '1 year'$$), ($$'monthly', suffix => repeat('x', 60)$$),
    ($$'SELECT 1 AS id, NULL::date AS date, 1 AS v', grain => 'day', back => '7 days'$$)) v(arguments);

-- fill_gaps: multiples, origin and the fills.  The source's own blanks stay.
CREATE TABLE readings (id int, date date, n int, x numeric(5, 1), note text);
INSERT INTO readings VALUES (1, '2024-01-07', 10, 1, 'a'), (1, '2024-01-21', NULL, NULL, ''), (1, '2024-03-03', 20, 2, 'b'),
    (1, NULL, 99, 99, 'undated');
SELECT wrangle.fill_gaps('readings', grain => '2 weeks', origin => 'sunday', stop => '2024-03-20',
                         fill => $$n = linear(), x = previous('4 weeks'), note = next()$$) :run
SELECT wrangle.fill_gaps('SELECT id, date, n FROM readings WHERE n < 99', grain => 'month', origin => '2024-01-05', start => '2024-01-01') :run
CREATE TABLE csv (date text, a text, b text);
INSERT INTO csv VALUES ('13.01.2024', '1,5', '7'), ('14.01.2024', 'NA', 'NA'), ('17.01.2024', '3,5', '8');
SELECT wrangle.fill_gaps('csv', NULL, fill => 'a = linear(), b = previous()') :run

-- A day back is a local day, also where it has 25 hours.
SELECT wrangle.fill_gaps($$SELECT timestamptz '2024-10-27 00:00+02' AS date, 1 AS v$$, NULL, stop => '2024-10-29',
                         fill => $$v = previous('1 day')$$, time_zone => 'Europe/Berlin') :run
SELECT test.error_of($$SELECT wrangle.fill_gaps('readings', fill => 'n = previous(''7'')')$$);

-- partition: expressions, any function, and a frame for each call
CREATE TABLE t AS
SELECT n, test.pick(n, 1, 4) AS g, test.pick(n, 2, 20) AS k, nullif(test.pick(n, 3, 9), 8) AS v FROM generate_series(1, 200) n;
ALTER TABLE t ADD PRIMARY KEY (n);
CREATE AGGREGATE product(numeric) (SFUNC = numeric_mul, STYPE = numeric);
SELECT compute, same_rows(wrangle.partition('t', compute, 'g', 'k', frame), format(
    'SELECT *, %s FROM t WINDOW g AS (PARTITION BY g), k AS (g ORDER BY k), n AS (g ORDER BY k, n)', plain))
FROM (VALUES
    ('v / sum(v) as a, 100 * rank() / count(*) as b', NULL,
     'v::numeric / sum(v) OVER g, (100 * rank() OVER k)::numeric / count(*) OVER g'),
    ('(v - lag(v)) / 2 as a, n / 2 + prev(v) as b, n / lead(v) as c', NULL,
     '(v - lag(v) OVER n)::numeric / 2, n / 2 + lag(v) OVER n, n::numeric / nullif(lead(v) OVER n, 0)'),
    ('avg(v) over (rows 6 preceding) as a, sum(v) over (range 2 preceding) as b, max(v) as c', 'rows 1 preceding',
     'avg(v) OVER (n ROWS 6 PRECEDING), sum(v) OVER (k RANGE 2 PRECEDING), max(v) OVER (n ROWS 1 PRECEDING)'),
    ('round((t.v - avg(v)) / stddev(v), 3) as a, last_value(v) as b, array_agg(v) filter (where k = 3) as c', NULL,
     'round((v - avg(v) OVER g) / stddev(v) OVER g, 3), last_value(v) OVER (n ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING),
      array_agg(v) FILTER (WHERE k = 3) OVER (n ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)'),
    ('product(v) over (rows 2 preceding), case when v > last(v, n) then ''up'' end as b, bool_or(v = 0) in (select true) as c', NULL,
     'product(v) OVER (n ROWS 2 PRECEDING), CASE WHEN v > wrangle.last(v, n) OVER g THEN ''up'' END, bool_or(v = 0) OVER g')
) v(compute, frame, plain);
SELECT wrangle.order_by(wrangle.partition('csv', 'round(a / sum(a) over (), 2) as a, last(b, date) - b as rest'), 'date') :run
SELECT test.error_of(format($$SELECT wrangle.partition('t', %L, 'g', 'k')$$, compute)) FROM unnest(ARRAY[
    'rank() over (rows 1 preceding)', 'sum(v) over (order by n)', 'v / sum(v) as share', 'count(distinct v)',
    'sum(v) over (rows v preceding)']) compute;

SET client_min_messages = warning;
DROP SCHEMA step_events CASCADE;
