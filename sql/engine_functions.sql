-- Core's window functions and aggregates give the same results and errors on
-- the engine as in core.  rolling_core.sql covers sum, avg, min and max by type.
LOAD 'wrangle';
CREATE SCHEMA engine_functions;
SET search_path = engine_functions;
SET jit = off;
\pset format unaligned
\pset tuples_only on

-- Partitions of 1, 2, 9 and 80 rows, and then one of 1,408
CREATE TABLE base AS
SELECT n, g, n / 3 AS peer, test.pick(n, 3, 60) AS rare,
       CASE WHEN test.pick(n, 1, 5) > 0 THEN test.pick(n, 2, 25) - 12 END AS v,
       CASE WHEN test.pick(n, 6, 5) > 0 THEN test.pick(n, 7, 9) END AS u,
       n = max(n) OVER (PARTITION BY g) AS is_last, n = min(n) OVER (PARTITION BY g) AS is_first
FROM generate_series(1, 1500) AS n, width_bucket(n, '{2,4,13,93}'::int[]) AS g;
ANALYZE base;

CREATE FUNCTION compare(calls text, frame text, rows int) RETURNS text
RETURN test.compare_engine(
    format('SELECT n, %s FROM base WHERE n + 0 <= %s WINDOW w AS (PARTITION BY g ORDER BY %s)', calls, rows, frame),
    CASE WHEN rows > 1000 THEN '{4MB,64kB}' ELSE '{4MB}' END::text[]);

-- The outcomes under a frame of each sort
CREATE FUNCTION outcomes(calls text, rows int DEFAULT 200) RETURNS text
RETURN (SELECT string_agg(DISTINCT compare(calls, frame, rows), ', ') FROM unnest(ARRAY[
    'n', 'n ROWS 2 PRECEDING', 'n ROWS BETWEEN 70 PRECEDING AND 3 PRECEDING',
    'n ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING',
    'n ROWS BETWEEN 9 PRECEDING AND 9 FOLLOWING EXCLUDE CURRENT ROW']) AS frame);

-- Ranks, and offsets that are constant, NULL, computed or from a column
SELECT compare('rank() OVER w, dense_rank() OVER w, percent_rank() OVER w, cume_dist() OVER w', 'peer', 1500);
SELECT call, compare(call || ' OVER w', 'n', 1500) FROM unnest(ARRAY[
    'row_number()', 'ntile(7)', 'ntile(5000)', 'ntile(NULL)', 'ntile(0)', 'ntile(u + 1)', 'ntile(nullif(rare / 50, 0) * 9)',
    'lag(v)', 'lead(n::text, 1100)', 'lag(n::text, 1100, ''none'')', 'lag(v, 0)', 'lag(v, -2, n)', 'lead(v, NULL, 1)',
    'lag(v, -2147483648)', 'lead(v, (SELECT 2), (SELECT -99))', 'lag(n, v)', 'lead(n::text, v * 100, u::text)',
    'lag(ROW(n, v), u)', 'lag(ARRAY[n, v], 2, ''{}'')', 'lag(7)']) AS call;
SELECT call, outcomes(call || ' OVER w') FROM unnest(ARRAY[
    'nth_value(v, 2)', 'nth_value(n::text, u + 1)', 'nth_value(v, NULL)', 'nth_value(v, u)']) AS call;

-- Variances of exact types have core's digits.
SELECT value, outcomes(replace('var_pop(?) OVER w, var_samp(?) OVER w, stddev_pop(?) OVER w, stddev(?) OVER w', '?', value))
FROM unnest(ARRAY[
    'v::int2', 'v * 170000001', 'v * 700000000000000001', 'round(v / 7.0, rare % 4)', 'v / 7000.0', 'g * 1.50',
    'CASE rare WHEN 0 THEN ''NaN'' WHEN 1 THEN ''Infinity'' WHEN 2 THEN 1e40 ELSE v * 1.5 END']) AS value;

-- Those of floats agree to the last bit where the frame only grows.
CREATE FUNCTION of_floats(x text, y text, wrapper text) RETURNS text
RETURN (SELECT string_agg(format(wrapper, format(CASE WHEN name ~ '^(var|std)' THEN '%s(%s) OVER w' ELSE '%s(%3$s, %2$s) OVER w' END,
                                                 name, x, y)), ', ')
        FROM unnest('{var_pop,variance,stddev_pop,stddev_samp,corr,covar_pop,covar_samp,regr_avgx,regr_avgy,regr_count,
                      regr_intercept,regr_r2,regr_slope,regr_sxx,regr_sxy,regr_syy}'::text[]) AS name);
CREATE FUNCTION rounded(x float8) RETURNS numeric RETURN round(x::numeric + 1e-7 / 3, 5);
SELECT x, compare(of_floats(x, y, '%s'), 'n', 200), outcomes(of_floats(x, y, 'rounded(%s)'))
FROM (VALUES
    ('v / 7::float8', 'u * 1.1'), ('(v / 7.0)::float4', 'n'),
    ('CASE rare WHEN 0 THEN ''NaN'' WHEN 1 THEN ''Infinity'' ELSE v::float8 END',
     'CASE rare WHEN 2 THEN ''-Infinity'' ELSE u::float8 END'),
    ('v * 1e200::float8', 'u')) AS cases (x, y);

-- So they do where rounding decides the result, and among huge values.
SELECT x, compare(of_floats(x, 'u', '%s'), 'n ROWS 20 PRECEDING', 200)
FROM unnest('{0.1::float8,1e9 + v / 7::float8,v * 1e120::float8}'::text[]) AS x;

SELECT outcomes('bool_and(v < 11) OVER w, every(v > 0) OVER w, bool_or(v = 3) OVER w');

-- FILTER keeps rows from every kind of aggregate, and their arguments from being computed.
SELECT call, outcomes(call || ' FILTER (WHERE u > 0) OVER w') FROM unnest(ARRAY[
    'count(*)', 'sum(100 / u)', 'max(v)', 'regr_count(v, 1 / u)', 'array_agg(v)', 'array_agg(100 / u)',
    'string_agg(v::text, (1 / u)::text)']) AS call;

-- An argument is not computed for a row that core skips, and fails where core does.
SELECT call, frame, compare(call || ' OVER w', 'n ' || frame, 1500) FROM (VALUES
    ('lag(n / (NOT is_last)::int)', ''),
    ('lead(n::numeric / (NOT is_first)::int)', ''),
    ('lead(n / (NOT is_last)::int)', ''),
    ('lag(n, 1, 1 / is_first::int)', ''),
    ('lag(n, 0, 1 / (SELECT 0))', ''),
    ('lag(1 / (n % 2), n % 2 + 1)', ''),
    ('lag((SELECT (n / i)::text FROM generate_series((NOT is_last)::int, 1) i))', ''),
    ('first_value(n / is_first::int)', ''),
    ('last_value(n / is_last::int)', 'ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING'),
    ('ntile(4 / is_first::int)', ''),
    ('sum(n / (NOT is_last)::int)', 'ROWS BETWEEN 7 PRECEDING AND 1 PRECEDING'),
    ('max((n / (NOT is_first)::int)::text)', 'ROWS BETWEEN 1 FOLLOWING AND 300 FOLLOWING'),
    ('sum(n / (NOT is_first)::int)', 'ROWS BETWEEN 7 PRECEDING AND 1 PRECEDING'),
    ('bit_or(n / g)', 'ROWS BETWEEN 20 PRECEDING AND 20 FOLLOWING EXCLUDE CURRENT ROW'),
    ('count(*) FILTER (WHERE 1 / (NOT is_last)::int > 0)', 'ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING')
    ) AS cases (call, frame);

-- The options of our functions may differ between partitions, but not within one.
SELECT call, compare(call || ' OVER w', 'n', 1500) FROM unnest(ARRAY[
    'wrangle.prev(n::text, g + 1)', 'wrangle.rolling_sum(v, g * 2, 4 - g)', 'wrangle.prev(v, g)', 'wrangle.prev(v, n)']) AS call;

-- Our aggregates' kernels, in a partition that does not start at the first row
SELECT compare('wrangle.median(v) OVER w, wrangle.quantile(n, 0.1) OVER w', frame, 700)
FROM unnest('{peer,n ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING}'::text[]) AS frame;

-- Aggregates without a kernel
SELECT call, outcomes(call || ' OVER w') FROM unnest(ARRAY[
    'string_agg(v::text, u::text)', 'array_agg(ARRAY[n, v])', 'jsonb_agg(v)', 'json_object_agg(n, v)',
    'array_agg(nullif(ARRAY[n], ARRAY[7]))', 'bit_and(n + 3072)', 'bit_or(v::bit(8))', 'range_agg(int4range(u, u + 1))',
    'max(ARRAY[v::text::json])', 'wrangle.first(v, u)']) AS call;

-- Users' aggregates: polymorphic, without arguments, strict, with a NULL state, and with a private one
CREATE AGGREGATE collect(anycompatible) (sfunc = array_append, stype = anycompatiblearray, initcond = '{}', combinefunc = array_cat);
CREATE AGGREGATE tally(*) (sfunc = int8inc, stype = int8, initcond = '0', combinefunc = int8pl);
CREATE FUNCTION add_unless_3(a int, b int) RETURNS int IMMUTABLE STRICT RETURN a + nullif(b, 3);
CREATE AGGREGATE spoilt(int) (sfunc = add_unless_3, stype = int, combinefunc = int4pl);
CREATE AGGREGATE mean(numeric) (sfunc = numeric_avg_accum, stype = internal, finalfunc = numeric_avg, combinefunc = numeric_avg_combine);
CREATE FUNCTION type_of(state int8, value anyelement) RETURNS text IMMUTABLE LANGUAGE sql AS 'SELECT state || pg_typeof(value)::text';
CREATE FUNCTION add_one(state int8, value anyelement) RETURNS int8 IMMUTABLE LANGUAGE sql AS 'SELECT state + 1';
CREATE AGGREGATE typed_count(anyelement) (sfunc = add_one, stype = int8, initcond = '0', finalfunc = type_of, finalfunc_extra);

-- Somebody else's aggregate is not one of core's, whatever its name.
CREATE AGGREGATE sum(int) (sfunc = int4larger, stype = int);

-- Combining must not change a result: by order, an initial value, rounding or a mistake.
CREATE AGGREGATE joined(text) (sfunc = textcat, stype = text, combinefunc = textcat);
CREATE AGGREGATE from_ten(int) (sfunc = int4pl, stype = int, initcond = '10', combinefunc = int4pl);
CREATE AGGREGATE inexact(float8) (sfunc = float8pl, stype = float8, combinefunc = float8pl);
CREATE AGGREGATE mistaken(int) (sfunc = int4pl, stype = int, combinefunc = int4larger);
CREATE AGGREGATE fixed(int) (sfunc = int4pl, stype = int, finalfunc = int4abs, finalfunc_modify = read_write);

SELECT call, outcomes(call || ' OVER w') FROM unnest(ARRAY[
    'collect(v::text)', 'tally(*) FILTER (WHERE v > 0)', 'spoilt(v)', 'mean(v / 3.0)', 'typed_count(v)', 'engine_functions.sum(v)',
    'joined(v::text)', 'from_ten(v) FILTER (WHERE rare = 1)', 'inexact(ln(n) * 10 ^ v)', 'mistaken(v)', 'fixed(v)']) AS call;

-- A moving aggregate gets exactly the calls that core makes, which its state records.
CREATE FUNCTION log_in(state text, value int) RETURNS text IMMUTABLE STRICT RETURN state || '+' || nullif(value, 99);
CREATE FUNCTION log_out(state text, value int) RETURNS text IMMUTABLE STRICT RETURN state || '-' || nullif(value, 3);
CREATE AGGREGATE logged(int) (sfunc = log_in, stype = text, initcond = 'plain',
                              msfunc = log_in, minvfunc = log_out, mstype = text, minitcond = 'moving');
SELECT call, outcomes(call || ' OVER w') FROM unnest(ARRAY[
    'logged(v)', 'logged(u) FILTER (WHERE rare < 20)', 'logged((SELECT v))']) AS call;
SELECT compare('logged(99) OVER w', 'n ROWS 1 PRECEDING', 200);

-- With a combine function, a long frame takes a few calls a row, not one for each of its rows.
CREATE SEQUENCE calls;
CREATE FUNCTION counted_add(a int8, b int8) RETURNS int8 STRICT RETURN a + b + 0 * nextval('calls');
CREATE AGGREGATE counted(int8) (sfunc = counted_add, stype = int8, combinefunc = counted_add);
SET wrangle.engine = 'all';
SELECT sum(s) = (SELECT sum(n::int8 * n) FROM base), currval('calls') < 25 * count(*)
FROM (SELECT counted(n) OVER (ORDER BY n ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS s FROM base) t;
RESET wrangle.engine;

-- The aggregate's owner needs the right to call its functions, but not one that core leaves unused.
CREATE ROLE regress_aggregate_owner;
ALTER AGGREGATE spoilt(int) OWNER TO regress_aggregate_owner;
REVOKE EXECUTE ON FUNCTION add_unless_3 FROM PUBLIC;
SELECT compare('spoilt(v) OVER w', 'n', 0);
CREATE FUNCTION secret(a int, b int) RETURNS int IMMUTABLE STRICT RETURN a / (b - b);
CREATE AGGREGATE guarded(int) (sfunc = int4pl, stype = int, combinefunc = secret);
ALTER AGGREGATE guarded(int) OWNER TO regress_aggregate_owner;
REVOKE EXECUTE ON FUNCTION secret FROM PUBLIC;
SELECT outcomes('guarded(v) OVER w');

-- What stays with core
CREATE FUNCTION other_lag(anyelement) RETURNS anyelement LANGUAGE internal WINDOW AS 'window_lag';
SELECT call, frame, compare(call || ' OVER w', 'n ' || frame, 200) FROM (VALUES
    ('other_lag(v)', ''),
    ('sum(v + 0 * random())', ''),
    ('sum((SELECT v + 0 * random()))', ''),
    ('sum((SELECT (SELECT v + 0 * random()) + u))', ''),
    ('count(*) FILTER (WHERE EXISTS (SELECT FROM (SELECT random() + n AS r OFFSET 0) s WHERE r > 0))', ''),
    ('sum(v)', 'ROWS (1 + 0 * random())::int PRECEDING'),
    ('sum(v + (SELECT 0 * random()))', '')) AS cases (call, frame);

SET client_min_messages = warning;
DROP SCHEMA engine_functions CASCADE;
DROP ROLE regress_aggregate_owner;
