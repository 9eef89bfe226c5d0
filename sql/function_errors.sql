-- Bad input names its cause and a fix, alike under both executors.
CREATE SCHEMA function_errors;
SET search_path = function_errors;
SET DateStyle = ISO;
SET IntervalStyle = postgres;
SET TimeZone = 'UTC';
-- Make the engine worth its set-up on a few rows.
SET cpu_operator_cost = 0;
SET cpu_tuple_cost = 1;
SET jit = off;
\pset format unaligned
\pset tuples_only on

CREATE TABLE t (id int, v int, d date, ts timestamptz, big int8);
INSERT INTO t VALUES (1, 10, '2024-01-05', '2024-01-05 10:00', -9000000000000000000),
                     (2, 20, '2024-01-20', '2024-01-05 11:00', 9000000000000000000),
                     (3, 30, '2024-02-01', '2024-01-05 11:00', 0);
CREATE FUNCTION try(call text, window_clause text DEFAULT 'ORDER BY id') RETURNS text
RETURN (SELECT concat(test.error_of(query), CASE WHEN NOT test.engine_runs(query) THEN ' (under WindowAgg only)' END)
        FROM format('SELECT wrangle.%s OVER (%s) FROM t', call, window_clause) query);

-- k and max_rows
SELECT try('prev(v, 0)');
SELECT try('next(v, -1)');
SELECT try('prev_value(v, NULL)');
SELECT try('next_value(v, -2147483648)');
SELECT try('delta(v, 0)');
SELECT try('pct_change(v, NULL)');
SELECT try('fill_forward(v, -1)');

-- Options that change within a partition
SELECT try('prev(v, id)');
SELECT try('fill_backward(v, nullif(id, 1))');
SELECT try($$session_id(d, id * interval '1 day')$$);

-- alpha
SELECT try(format('ewma(v, %L)', alpha)) FROM unnest('{0, -0.5, 1.01, NaN, NULL}'::float8[]) alpha;

-- Intervals
SELECT try($$fill_forward_by(v, d, '7')$$);
SELECT try($$fill_backward_by(v, ts, '0')$$);
SELECT try($$fill_forward_by(v, ts, NULL)$$);
SELECT try($$ewma_by(v, ts, '-1 day')$$);
SELECT try($$session_id(d, '1 day', '36 hours')$$);
SELECT try('session_id(ts)');

-- grain and back
SELECT try($$prev_period(v, d, 'fortnight')$$);
SELECT try($$prev_period(v, d, 'timezone')$$);
SELECT try($$prev_period(v, d, NULL)$$);
SELECT try($$prev_period(v, d, 'hour')$$);
SELECT try($$prev_period(v, d, 'week', '1 year')$$);
SELECT try($$prev_period(v, d, 'month', '30 days')$$);
SELECT try($$prev_period(v, d, 'quarter', '2 months')$$);
SELECT try($$prev_period(v, ts, 'day', '36 hours')$$);
SELECT try($$prev_period(v, ts, 'hour', '90 minutes')$$);
SELECT try($$delta_period(v, d, 'day', '-1 day')$$);

-- Two rows in one period, or at one time
SELECT try($$delta_period(v, d, 'month')$$);
SELECT try($$prev_period(v, date 'infinity', 'day')$$);
SELECT try('delta_checked(v, ts)');
SELECT try('delta_checked(v, round(1.0, id))');

-- An "at" that falls, is NULL or has the wrong type
SELECT try(call, 'ORDER BY id DESC')
FROM unnest(ARRAY['delta_checked(v, d)', 'delta_checked(v, id / 2.0)', 'interpolate(v, id::float4)',
                  $$pct_change_period(v, d, 'day')$$, $$fill_forward_by(v, ts, '1 day')$$,
                  $$fill_backward_by(v, d, '1 day')$$, $$ewma_by(v, d, '1 day')$$, $$session_id(d, '1 day')$$]) call;
SELECT try($$session_id(CASE id WHEN 1 THEN 'infinity' ELSE d END, '1 day')$$);
SELECT try($$delta_checked(v, nullif(d, '2024-02-01'))$$);
SELECT try($$fill_forward_by(v, NULL::date, '1 day')$$);
SELECT try('delta_checked(v, d::text)');
SELECT try($$session_id(id, '1 day')$$);

-- Overflow
SELECT try('delta(big)');
SELECT try('increase(big)');
SELECT try('delta(big::float8 * 1.5e289)');
SELECT try('delta((big / 100)::money)');
SELECT try($$delta(CASE id WHEN 1 THEN timestamp '4000-01-01 BC' ELSE '294000-01-01' END)$$);
SELECT try($$delta(CASE id WHEN 1 THEN d ELSE 'infinity' END)$$);

-- A value of the wrong kind
SELECT try('run_id(to_json(v))');
SELECT try('delta(t)');
SELECT try('interpolate(t, id)');
SELECT try('ewma(t, 1)');

-- Every function refuses a cell.
SELECT DISTINCT regexp_replace(try(format(call, $$'(1,f)'::wrangle.cell_int4$$)), 'of \w+', 'of f')
FROM unnest(ARRAY['prev(%s)', 'next(%s)', 'prev_value(%s)', 'next_value(%s)', $$prev_period(%s, d, 'day')$$, 'delta(%s)',
                  'delta_checked(%s, d)', $$delta_period(%s, d, 'day')$$, 'pct_change(%s)',
                  $$pct_change_period(%s, d, 'day')$$, 'increase(%s)', 'fill_forward(%s)', 'fill_backward(%s)',
                  $$fill_forward_by(%s, d, '1 day')$$, $$fill_backward_by(%s, d, '1 day')$$, 'interpolate(%s, d)',
                  'ewma(%s, 1)', $$ewma_by(%s, d, '1 day')$$, 'run_id(%s)', 'streak(%s)']) call;

-- wrangle.state_mem stops what must hold many rows, and nothing else.
TRUNCATE t;
INSERT INTO t SELECT id, CASE WHEN id IN (1, 30000) THEN id END, date '2000-01-01' + id FROM generate_series(1, 30000) id;
SET wrangle.state_mem = '64kB';
SELECT call, try(call)
FROM unnest(ARRAY['prev(id, 20000)', 'prev_value(repeat(''x'', 1000) || id, 100)', 'interpolate(v, d)',
                  $$delta_period(id, d, 'day', '50 years')$$, $$fill_backward_by(v, d, '50 years')$$]) call;
SELECT call, try(call)
FROM unnest(ARRAY['prev(id::text, 100)', 'next(id::text, 20000)', 'fill_backward(v)', 'fill_forward(id::text)',
                  $$prev_period(id::text, d, 'day', '1 year')$$, $$fill_backward_by(v, d, '1 year')$$,
                  'interpolate(nullif(id % 2, 0), id::numeric)', 'run_id(id::text)']) call;

-- Nothing builds up over many partitions.
SELECT call, try(call, 'PARTITION BY id / 3 ORDER BY id')
FROM unnest(ARRAY['prev(id::text)', $$prev_period(id::text, d, 'day', '1 year')$$,
                  'interpolate(CASE WHEN id % 3 = 0 THEN 1 END, id::numeric)']) call;

SET client_min_messages = warning;
DROP SCHEMA function_errors CASCADE;
