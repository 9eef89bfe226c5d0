-- Edge cases with known answers.  Each runs under both executors, and prints
-- "ok N" or else the first difference.
CREATE SCHEMA function_cases;
SET search_path = function_cases;
SET TimeZone = 'UTC';
SET DateStyle = ISO;
SET IntervalStyle = postgres;
-- Make the engine worth its set-up on a few rows.
SET cpu_operator_cost = 0;
SET cpu_tuple_cost = 1;
SET jit = off;
\pset format unaligned
\pset tuples_only on

-- The call sees the arrays' elements as v and at.
CREATE FUNCTION gives(call text, expected text[], v anyarray, at anycompatiblearray DEFAULT '{}'::int[])
RETURNS text LANGUAGE sql AS $$
    SELECT test.verify(format('(SELECT id::int, 0 AS g, v, at FROM unnest(%L::%s, %L::%s) WITH ORDINALITY u (v, at, id))',
                              v, pg_typeof(v), at, pg_typeof(at)),
                       format('wrangle.%s OVER w', call), format('(%L::text[])[id]', expected))
$$;

-- Whitespace, NaN and JSON null are values.
SELECT gives('prev(v)', '{NULL, "(\" \",f)", "(,t)", "(,t)"}', '{" ", "", NULL, x}'::text[]);
SELECT gives('fill_forward(v)', '{NULL, NaN, NaN}', '{NULL, NaN, NULL}'::float8[]);
SELECT gives('fill_backward(v)', '{"null", "null", NULL}', '{NULL, "null", NULL}'::jsonb[]);
SELECT wrangle.is_missing(NULL), wrangle.is_missing(''), wrangle.is_missing(NULL::int), wrangle.is_missing(''::varchar),
       wrangle.is_missing(''::char(2)), wrangle.is_missing('(,t)'::wrangle.cell_date),
       wrangle.is_missing(NULL::wrangle.cell_text), wrangle.is_missing('("",f)'::wrangle.cell_text);
SELECT wrangle.is_missing(' '), wrangle.is_missing(0), wrangle.is_missing('NaN'::float8),
       wrangle.is_missing('null'::jsonb), wrangle.is_missing('{}'::int[]), wrangle.is_missing(ROW(NULL, true)),
       wrangle.is_missing('(0,f)'::wrangle.cell_int4), wrangle.is_missing('x'::"char");

-- A difference does not wrap.
SELECT gives('delta(v)', '{NULL, 4000000000}', '{-2000000000, 2000000000}'::int[]);
SELECT gives('delta(v)', '{NULL, -65535}', '{32767, -32768}'::int2[]);
SELECT gives('pct_change(v)', '{NULL, 2.0000000000000000}', '{-9223372036854775808, 9223372036854775807}'::int8[]);

-- A huge offset neither overflows nor allocates.
SET wrangle.state_mem = '64kB';
SELECT gives(f || '(v, 2147483647)', '{}', '{5, 6, 7}'::int[])
FROM unnest('{prev, next, prev_value, next_value, delta, pct_change}'::text[]) f;
SELECT gives('fill_backward(v, 2147483647)', '{6, 6, NULL}', '{NULL, 6, NULL}'::int[]);
RESET wrangle.state_mem;

-- A negative base keeps the change's sign, and a zero base gives NULL.
SELECT gives('pct_change(v)', '{NULL, 0.75, 3, -1, NULL}', '{-80, -20, 40, 0, 5}'::float8[]);
SELECT gives('pct_change(v)', '{NULL, 0.75000000000000000000, 3.0000000000000000}', '{-80, -20, 40}'::int[]);

-- A counter restarts.
SELECT gives('increase(v)', '{NULL, 5, 3, 0, NULL, NULL}', '{10, 15, 3, 3, NULL, 9}'::int[]);

-- An absent period is not matched.
SELECT gives($$prev_period(v, at, 'year')$$, '{NULL, "(1,f)", NULL}', '{1, 2, 3}'::int[],
             '{2019-06-01, 2020-03-01, 2022-01-01}'::date[]);
-- April 30 finds March 31, and February 29 finds February 28.
SELECT gives($$delta_period(v, at, ' Months ')$$, '{NULL, 4}', '{1, 5}'::int[], '{2024-03-31, 2024-04-30}'::date[]);
SELECT gives($$delta_period(v, at, 'day', '1 year')$$, '{NULL, NULL, 9, 19, 28}', '{1, 2, 10, 20, 30}'::int[],
             '{2023-02-28, 2023-03-01, 2024-02-28, 2024-02-29, 2024-03-01}'::date[]);
SELECT gives($$delta_period(v, at, 'millennium')$$, '{NULL, 1, 2}', '{1, 2, 4}'::int[],
             '{1000-12-31, 2000-12-31, 2001-01-01}'::date[]);
-- A month before March 31 01:00 is earlier than a month before March 30 23:00.
SELECT gives($$delta_period(v, at, 'hour', '1 month')$$, '{NULL, NULL, 8, 19}', '{1, 2, 10, 20}'::int[],
             '{2023-02-28 01:00, 2023-02-28 23:00, 2023-03-30 23:00, 2023-03-31 01:00}'::timestamp[]);
SELECT gives($$fill_backward_by(v, at, '1 month')$$, '{7, 7, 7}', '{NULL, NULL, 7}'::int[],
             '{2023-02-28 12:00, 2023-03-30 23:00, 2023-03-31 01:00}'::timestamp[]);
SELECT gives($$fill_forward_by(v, at, '1 month')$$, '{7, NULL, 7}', '{7, NULL, NULL}'::int[],
             '{2023-02-28 12:00, 2023-03-30 23:00, 2023-03-31 01:00}'::timestamp[]);

-- Periods follow the connection's time zone, unless AT TIME ZONE fixes one.
SELECT gives($$delta_period(v, at, 'day')$$, '{NULL, NULL}', '{1, 3}'::int[],
             '{2024-05-01 20:00Z, 2024-05-03 02:00Z}'::timestamptz[]);
SELECT gives($$delta_period(v, at AT TIME ZONE 'America/Sao_Paulo', 'day')$$, '{NULL, 2}', '{1, 3}'::int[],
             '{2024-05-01 20:00Z, 2024-05-03 02:00Z}'::timestamptz[]);
SET TimeZone = 'America/Sao_Paulo';
SELECT gives($$delta_period(v, at, 'day')$$, '{NULL, 2}', '{1, 3}'::int[],
             '{2024-05-01 20:00Z, 2024-05-03 02:00Z}'::timestamptz[]);
-- There, 2018-11-04 had no midnight, and 2018-02-17 had 25 hours.
SELECT gives($$delta_period(v, at, 'day')$$, '{NULL, 1, 2}', '{1, 2, 4}'::int[],
             '{2018-11-03 12:00, 2018-11-04 12:00, 2018-11-05 12:00}'::timestamptz[]);
SELECT gives(format('session_id(at, %L)', gap), expected, '{}'::int[], '{2018-02-17 12:00, 2018-02-18 12:00}'::timestamptz[])
FROM (VALUES ('1 day', '{1, 1}'::text[]), ('24 hours', '{1, 2}')) cases (gap, expected);
SET TimeZone = 'UTC';

-- A gap must exceed max_gap, and a length only reach max_length.
SELECT gives($$session_id(at, '2 days')$$, '{1, 1, 2}', '{}'::int[], '{2024-01-01, 2024-01-03, 2024-01-06}'::date[]);
SELECT gives($$session_id(at, max_length => '2 days')$$, '{1, 1, 2}', '{}'::int[],
             '{2024-01-01, 2024-01-02, 2024-01-03}'::date[]);
SELECT gives($$session_id(at, max_length => '3 months')$$, '{1, 1, 1, 2}', '{}'::int[],
             '{2024-01-31, 2024-02-29, 2024-03-31, 2024-04-30}'::date[]);

-- An infinity is tied with itself, and out of any interval's reach.
CREATE TABLE endless AS SELECT '{-infinity, -infinity, 2024-01-01, 2024-01-02, infinity, infinity}'::date[] AS at;
SELECT gives(call, expected, v, at), gives(call, expected, v, at::timestamptz[])
FROM endless, (VALUES
    ($$fill_forward_by(v, at, '1000000 years')$$, '{1, 1, NULL, 4, NULL, NULL}'::text[], '{1, NULL, NULL, 4, NULL, NULL}'::int[]),
    ($$fill_backward_by(v, at, '2000000000 days')$$, '{NULL, NULL, 4, 4, 6, 6}', '{NULL, NULL, NULL, 4, NULL, 6}'),
    ($$session_id(at, '1 day', '1 month')$$, '{1, 1, 2, 2, 3, 3}', '{}'),
    ($$ewma_by(v, at, '1 day')$$, '{1, 1.5, 4, 6, 9, 14.5}', '{1, 2, 4, 8, 9, 20}'),
    ($$interpolate(v, at)$$, '{1, 1, NULL, NULL, 6, 6}', '{1, NULL, NULL, NULL, NULL, 6}')) cases (call, expected, v);
SELECT gives($$delta_period(v, at, 'day')$$, '{NULL, NULL, 2, NULL}', '{1, 2, 4, 8}'::int[], at[2:5]),
       gives('delta_checked(v, at)', '{NULL, 1, 2, 4}', '{1, 2, 4, 8}'::int[], at[2:5])
FROM endless;

-- The ends of the calendar
SELECT gives($$delta_period(v, at, 'month')$$, '{NULL, 1, NULL, 4}', '{1, 2, 4, 8}'::int[],
             '{4714-11-24 BC, 4714-12-01 BC, 5874897-11-30, 5874897-12-31}'::date[]);
SELECT gives('interpolate(v, at)', '{0, 0, 1}', '{0, NULL, 1}'::float8[],
             '{4714-11-24 BC, 4714-11-24 BC, 294276-12-31}'::timestamp[]);

-- A blank does not age ewma, though time ages ewma_by.  A constant stays as it is.
SELECT gives('ewma(v, 0.5)', '{8, 8, 14}', '{8, NULL, 20}'::int[]);
SELECT gives($$ewma_by(v, at, '1 day')$$, '{8, 8, 17}', '{8, NULL, 20}'::int[], '{2024-01-01, 2024-01-02, 2024-01-03}'::date[]);
-- Values tied in at count as their mean so far.
SELECT gives($$ewma_by(v, at, '1 day')$$, '{10, 15, 260}', '{10, 20, 1000}'::int[], '{2024-01-01, 2024-01-02, 2024-01-02}'::date[]);
SELECT gives($$ewma_by(v, at, '1 day')$$, '{1e+308, 0, Infinity, Infinity}', '{1e308, -1e308, Infinity, 1}'::float8[],
             '{2024-01-01, 2024-01-01, 2024-01-01, 2024-01-01}'::date[]);
SELECT gives('ewma(v, 0.3)', '{0.1, 0.1, 0.1}', '{0.1, 0.1, 0.1}'::float8[]);
SELECT gives('ewma(v, 1)', '{4e+18, 3, NaN, 5}', '{4e18, 3, NaN, 5}'::float8[]);

-- Interpolation does not go through floats, nor overflow.
SELECT gives('interpolate(v, at)', '{9000000000000000001, 9000000000000000003, 9000000000000000009}',
             '{9000000000000000001, NULL, 9000000000000000009}'::int8[], '{0, 1000000000, 4000000000}'::int8[]);
SELECT gives('interpolate(v, at)', '{0, 4500000000000000000.5, 9000000000000000001}',
             '{0, NULL, 9000000000000000001}'::int8[], '{-9000000000000000000, 0, 9000000000000000000}'::int8[]);
SELECT gives('interpolate(v, at)', '{-1e+308, 0, 1e+308}', '{-1e308, NULL, 1e308}'::float8[], '{-1e308, 0, 1e308}'::float8[]);
SELECT gives('interpolate(v, at)', '{NULL, 1.50, 2.00, 2.50, NULL}', '{NULL, 1.50, NULL, 2.50, NULL}'::numeric[], '{1, 2, 3, 4, 5}'::int2[]);
SELECT gives('interpolate(v, at)', expected, v, '{1, 2, 3, 4, 5}'::int[]),
       gives('interpolate(v, at)', expected, v::float4[], '{1, 2, 3, 4, 5}'::int[])
FROM (VALUES ('{Infinity, Infinity, 1, NaN, NaN}'::text[], '{Infinity, NULL, 1, NULL, NaN}'::numeric[])) cases (expected, v);

-- Equal values with different bytes stay together, in runs and in partitions.
SELECT gives('streak(v)', '{1, 2, 1, 1, 2, 1, 2}', '{0, -0, 1, NaN, NaN, NULL, NULL}'::float8[]);
SELECT gives('run_id(v)', '{1, 1, 2}', '{1.0, 1.00, 2}'::numeric[]);
SELECT gives('run_id(v)', '{1, 2, 2}', '{NULL, "", ""}'::text[]);
SELECT test.verify($$(SELECT id::int, g FROM unnest('{0, -0, 1, NaN, NaN}'::float8[]) WITH ORDINALITY u (g, id))$$,
                   'wrangle.prev_value(id) OVER w', $$('{NULL, 1, NULL, NULL, 4}'::int[])[id]$$),
       test.verify($$(SELECT id::int, g FROM unnest('{1.0, 1.00}'::numeric[]) WITH ORDINALITY u (g, id))$$,
                   'wrangle.prev_value(id) OVER w', $$('{NULL, 1}'::int[])[id]$$);

-- Core's ranks, which the engine runs beside ours
SELECT test.verify('(SELECT id, 0 AS g FROM generate_series(1, 6) id)',
                   'ntile(4) OVER w + 0 * wrangle.streak(id) OVER w', $$('{1, 1, 2, 2, 3, 4}'::int[])[id]$$);

-- A volatile argument runs once a row, also when looking ahead.  The engine leaves it to WindowAgg.
CREATE SEQUENCE counter;
SELECT gives($$delta(nextval('counter'))$$, '{NULL, 1, 1}', '{0, 0, 0}'::int[]);
SELECT setval('counter', 1, false);
SELECT wrangle.next_value(nextval('counter'), 2) OVER (ORDER BY id) FROM generate_series(1, 4) id;
SELECT currval('counter');

-- The frame clause is not read.
SELECT array_agg(prev_value) FROM (
    SELECT wrangle.prev_value(id) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING)
    FROM generate_series(1, 3) id) s;

-- Options may differ between rescans and between partitions.
SELECT test.verify('(SELECT id, id / 10 AS g FROM generate_series(0, 99) id)',
                   'wrangle.prev_value(id::text, g % 3 + 1) OVER w', 'lag(id, g % 3 + 1) OVER w');
SELECT k, (SELECT array_agg(next_value) FROM (
               SELECT wrangle.next_value(id, k) OVER (ORDER BY id) FROM generate_series(1, 5) id LIMIT 3) s)
FROM generate_series(1, 3) k;

-- Expanded arrays are copied flat, and a cell outlives the toasted value's table.
SELECT gives('fill_forward(CASE WHEN v > 0 THEN array_append(ARRAY[v], v) END)', '{"{1,1}", "{1,1}"}', '{1, 0}'::int[]);
CREATE TABLE long (id int, v text);
ALTER TABLE long ALTER v SET STORAGE EXTERNAL;
INSERT INTO long SELECT id, repeat(id::text, 10000) FROM generate_series(1, 2) id;
CREATE TABLE cells AS SELECT id, wrangle.prev(v) OVER (ORDER BY id) FROM long;
DROP TABLE long;
SELECT (prev).value = repeat('1', 10000) FROM cells WHERE id = 2;

-- Results far larger than the rows that bring them come out in parts.
CREATE TABLE arrays AS SELECT id, 0 AS g, array_fill(id, '{3000}') AS v, date '2024-01-01' + id AS at
FROM generate_series(1, 70) id;
SELECT test.verify('arrays', $$md5(ROW((wrangle.prev(v, 2) OVER w).value, (wrangle.next(v) OVER w).value,
                                       (wrangle.prev_period(v, at, 'day') OVER w).value)::text)$$,
                   'md5(ROW(lag(v, 2) OVER w, lead(v) OVER w, lag(v) OVER w)::text)');
SELECT test.verify('(SELECT id, 0 AS g FROM generate_series(0, 10000) id)',
                   'wrangle.interpolate(CASE WHEN id % 5000 = 0 THEN 3 * id END, id::numeric) OVER w', '3 * id');

SET client_min_messages = warning;
DROP SCHEMA function_cases CASCADE;
