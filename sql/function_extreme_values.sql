-- Window functions on values at the edges of their types, against core's answers.
CREATE SCHEMA function_extreme_values;
SET search_path = function_extreme_values;
\pset format unaligned
\pset tuples_only on

-- Each fits a scaled integer, but not at the scale of its neighbour.
CREATE TABLE scales AS
SELECT id, 1 AS g,
       CASE WHEN id % 400 IN (1, 250) THEN 0.000000000000000001 * id ELSE 9000000000000000 - id END AS x,
       9000000000000000000 - id AS big,
       1e40 AS huge
FROM generate_series(1, 600) id;
ANALYZE scales;

SELECT test.verify('scales', 'wrangle.rolling_sum(x, -1) OVER w', 'sum(x) OVER w');
SELECT test.verify('scales', 'wrangle.rolling_avg(x, -1) OVER w', 'avg(x) OVER w');
SELECT test.verify('scales', 'wrangle.rolling_avg(big, -1) OVER w', 'avg(big) OVER w');
SELECT test.verify('scales', 'trim_scale(wrangle.rolling_median(x, 1) OVER w)',
                   'trim_scale((x + lag(x, 1, x) OVER w) * 0.5)');
SELECT test.verify('scales', 'wrangle.rolling_var_pop(huge, 3) OVER w',
                   'var_pop(huge) OVER (w ROWS 3 PRECEDING)');

-- As sort keys, with the finer scale first and last
SELECT test.verify('scales', 'wrangle.prev_value(id) OVER (ORDER BY x)', 'lag(id) OVER (ORDER BY x)');
SELECT test.verify('(SELECT * FROM scales WHERE id > 1)',
                   'wrangle.prev_value(id) OVER (ORDER BY x)', 'lag(id) OVER (ORDER BY x)');

-- Infinite timestamps give an error before 17, and an infinite interval since.
SELECT test.error_of($$SELECT wrangle.delta(at) OVER (ORDER BY at) FROM unnest('{2024-01-01, infinity}'::timestamp[]) at$$)
       = test.error_of($$SELECT timestamp 'infinity' - '2024-01-01'$$);

-- array_append gives an expanded array, which is gone by the next row.
SELECT test.verify('scales', 'wrangle.prev_value(array_append(ARRAY[id], g), 3) OVER w',
                   'lag(ARRAY[id, g], 3) OVER w');
SELECT test.verify('scales', 'wrangle.rolling_mode(array_append(ARRAY[id], g), 2) OVER w',
                   'min(ARRAY[id, g]) OVER (w ROWS 2 PRECEDING)');

-- Small partitions after a large one
SELECT test.verify('(SELECT id, greatest(id / 3, 190) AS g FROM scales)',
                   'wrangle.rolling_count_distinct(id, -1) OVER w', 'count(*) OVER w');

-- An option that is passed by reference, and differs between partitions
SELECT test.verify($$(SELECT id, 1 + id % 3 AS g, date '2024-01-01' + id AS day FROM scales)$$,
                   $$wrangle.rolling_count_by(id, day, g * interval '6 days') OVER w$$,
                   'least(count(*) OVER w, 2 * g)');

-- Minus zero equals zero, wherever it falls in the window.
SELECT test.verify($$(SELECT id, g, ('{-0, 0, -1, -0, 1}'::float8[])[1 + id % 5] AS v FROM scales)$$,
                   'wrangle.rolling_kth_largest(v, 2, 4, min_periods => 5) OVER w + 0',
                   'CASE WHEN id >= 5 THEN 0 END');

-- A length of time that reaches back past what 64 bits hold
SELECT test.verify($$(SELECT id, g, timestamp '1000-01-01' + id * interval '1 day' AS at FROM scales)$$,
                   $$wrangle.rolling_count_by(id, at, '106751991 days') OVER w$$, 'count(*) OVER w');

-- A row is no number.
SELECT test.error_of(format('SELECT wrangle.%s(ROW(id, g), 1) OVER (ORDER BY id) FROM scales', name))
FROM unnest('{rolling_sum, rolling_var_pop}'::text[]) name;

SET client_min_messages = warning;
DROP SCHEMA function_extreme_values CASCADE;
