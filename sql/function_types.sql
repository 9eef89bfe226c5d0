-- Which overload a call resolves to
CREATE SCHEMA function_types;
SET search_path = function_types;
\pset format unaligned
\pset fieldsep ' | '

CREATE TYPE mood AS ENUM ('low', 'high');
CREATE DOMAIN score AS int2;
CREATE DOMAIN price AS numeric(10, 2);
CREATE DOMAIN label AS varchar(5);
CREATE DOMAIN day AS date;
CREATE DOMAIN moods AS mood[];

CREATE FUNCTION type_of(call text, value text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    type text;
BEGIN
    EXECUTE format('SELECT pg_typeof(wrangle.%s OVER ())', format(call, value)) INTO type;
    RETURN replace(replace(replace(type, 'wrangle.', ''), 'double precision', 'float8'), ' time zone', ' tz');
EXCEPTION WHEN undefined_function OR ambiguous_function OR datatype_mismatch THEN
    RETURN '-';
END $$;

CREATE TABLE arguments AS
SELECT replace(value, 'NULL::', '') AS argument, value
FROM unnest(ARRAY(SELECT 'NULL::' || type FROM unnest('{
    bool, int2, int4, int8, float4, float8, numeric, money, text, varchar, bpchar, name, "\"char\"", date, time, timetz,
    timestamp, timestamptz, interval, uuid, jsonb, json, bytea, inet, oid, regclass, int4[], int4range, point,
    mood, score, price, label, day, moods}'::text[]) type) || ARRAY['1', '5000000000', '1.5', $$'1'$$, 'NULL']) value;

SELECT argument, type_of('prev(%s)', value) AS prev, type_of('prev_value(%s)', value) AS prev_value,
       type_of('delta(%s)', value) AS delta, type_of('pct_change(%s)', value) AS pct_change,
       type_of('increase(%s)', value) AS increase, type_of('interpolate(%s, 1)', value) AS interpolate,
       type_of('ewma(%s, 1)', value) AS ewma
FROM arguments;

-- Relatives resolve alike, whatever the type of "at".
SELECT argument, call
FROM arguments, (VALUES
    ('next(%s, 2::int2)', 'prev(%s)'), ($$prev_period(%s, now(), 'day')$$, 'prev(%s)'),
    ('next_value(%s)', 'prev_value(%s)'), ('fill_forward(%s)', 'prev_value(%s)'), ('fill_backward(%s, 1)', 'prev_value(%s)'),
    ($$fill_forward_by(%s, current_date, '1 day')$$, 'prev_value(%s)'),
    ($$fill_backward_by(%s, current_date::day, '1 day')$$, 'prev_value(%s)'),
    ('delta_checked(%s, 1.5)', 'delta(%s)'), ($$delta_period(%s, localtimestamp, 'day')$$, 'delta(%s)'),
    ($$pct_change_period(%s, current_date, 'day', '1 year')$$, 'pct_change(%s)')) relatives (call, relative)
WHERE value LIKE 'NULL::%' AND type_of(call, value) <> type_of(relative, value);

-- Any other type's cell holds its text form.
SELECT wrangle.prev(m) OVER w, wrangle.prev(point(id, 2)) OVER w, wrangle.prev('x'::"char") OVER w
FROM (VALUES (1, mood 'high'), (2, NULL), (3, 'low')) t (id, m) WINDOW w AS (ORDER BY id);

-- Named arguments, and parameters with and without a declared type
PREPARE shifted (int8) AS
SELECT pg_typeof(wrangle.prev($1) OVER w), pg_typeof(wrangle.prev($2) OVER w),
       wrangle.prev_value(k => $3, value => id) OVER w,
       wrangle.delta_period(id, grain => $4, at => date '2024-01-01' + id, back => $5) OVER w,
       wrangle.ewma(id, $6) OVER w
FROM generate_series(1, 3) id WINDOW w AS (ORDER BY id);
SELECT parameter_types FROM pg_prepared_statements WHERE name = 'shifted';
SET plan_cache_mode = force_generic_plan;
EXECUTE shifted(1, 'a', 1, 'day', NULL, 1);
EXECUTE shifted(1, 'a', 2, 'day', '2 days', 0.5);

-- Every window function can run in a parallel plan and invites the engine.
SELECT proname FROM pg_proc
WHERE pronamespace = 'wrangle'::regnamespace AND prokind = 'w'
  AND (proparallel <> 's' OR provolatile = 'v' OR prosupport <> 'wrangle.window_support'::regproc);

SET client_min_messages = warning;
DROP SCHEMA function_types CASCADE;
