\echo Use "CREATE EXTENSION wrangle" to load this file. \quit

CREATE SCHEMA wrangle;
GRANT USAGE ON SCHEMA wrangle TO PUBLIC;
COMMENT ON SCHEMA wrangle IS 'ordered analytics';

-- The engine's two ways in

CREATE FUNCTION wrangle.window_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'wrangle_window_support' LANGUAGE c STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.window_support(internal) IS
    'planner support for the window functions';

CREATE FUNCTION wrangle.use_engine_support(internal) RETURNS internal
    AS 'MODULE_PATHNAME', 'wrangle_use_engine_support' LANGUAGE c STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.use_engine_support(internal) IS
    'planner support for use_engine';

CREATE FUNCTION wrangle.use_engine() RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_use_engine' LANGUAGE c STABLE PARALLEL SAFE
    SUPPORT wrangle.use_engine_support;
COMMENT ON FUNCTION wrangle.use_engine() IS
    'always true; offers the statement that holds it to the engine';

-- Cells and window functions
--
-- One C symbol serves every window function: it finds the kernel by the
-- function's name, and the arguments by theirs.  Each type has an overload of
-- its own, or PostgreSQL would turn integers into float8.  The overloads for
-- "record" only catch a cell, to tell the user to pass its value.  Whatever
-- depends on the time zone or on a type's text form is STABLE.

DO $declare$
DECLARE
    type_row pg_catalog.record;
    function_row pg_catalog.record;
BEGIN
    FOR type_row IN
        SELECT * FROM (VALUES
            -- The value's type, and the types of the results
            -- type         cell           delta       fraction   increase    interpolate ewma      as is
            ('bool',        'bool',        NULL,       NULL,      NULL,       NULL,      NULL,     NULL),
            ('int2',        'int2',        'int8',     'numeric', 'int8',     'numeric', NULL,     NULL),
            ('int4',        'int4',        'int8',     'numeric', 'int8',     'numeric', NULL,     NULL),
            ('int8',        'int8',        'int8',     'numeric', 'int8',     'numeric', NULL,     NULL),
            ('float4',      'float4',      'float4',   'float8',  'float4',   'float4',  NULL,     NULL),
            ('float8',      'float8',      'float8',   'float8',  'float8',   'float8',  'float8', NULL),
            ('numeric',     'numeric',     'numeric',  'numeric', 'numeric',  'numeric', NULL,     NULL),
            ('money',       'money',       'money',    'float8',  'money',    NULL,      NULL,     NULL),
            ('text',        'text',        NULL,       NULL,      NULL,       NULL,      NULL,     NULL),
            ('date',        'date',        'int4',     NULL,      NULL,       NULL,      NULL,     NULL),
            ('time',        'time',        'interval', NULL,      NULL,       NULL,      NULL,     NULL),
            ('timestamp',   'timestamp',   'interval', NULL,      NULL,       NULL,      NULL,     NULL),
            ('timestamptz', 'timestamptz', 'interval', NULL,      NULL,       NULL,      NULL,     NULL),
            ('interval',    'interval',    'interval', NULL,      'interval', NULL,      NULL,     NULL),
            ('uuid',        'uuid',        NULL,       NULL,      NULL,       NULL,      NULL,     NULL),
            ('jsonb',       'jsonb',       NULL,       NULL,      NULL,       NULL,      NULL,     NULL),
            -- "char" would fit text and anyelement equally well.
            ('char',        'text',        NULL,       NULL,      NULL,       NULL,      NULL,     NULL),
            ('anyelement',  'text',        NULL,       NULL,      NULL,       NULL,      NULL,     'anyelement'),
            ('record',      NULL,          'numeric',  'numeric', 'numeric',  'numeric', 'float8', NULL)
        ) AS types (name, cell, delta, fraction, increase, interpolate, ewma, as_is)
    LOOP
        IF type_row.cell OPERATOR(pg_catalog.=) type_row.name THEN
            EXECUTE pg_catalog.format(
                'CREATE TYPE wrangle.cell_%1$s AS (value pg_catalog.%1$I, missing pg_catalog.bool);
                 COMMENT ON TYPE wrangle.cell_%1$s IS %2$L',
                type_row.name, 'another row''s value, or the fact that it is blank');
        END IF;

        FOR function_row IN
            SELECT functions.*
            FROM (SELECT 'wrangle.cell_' OPERATOR(pg_catalog.||) type_row.cell,
                         CASE WHEN type_row.as_is IS NULL THEN 'IMMUTABLE' ELSE 'STABLE' END,
                         ', k pg_catalog.int4 DEFAULT 1',
                         ', at pg_catalog.anycompatible',
                         ', at pg_catalog.anycompatible, grain pg_catalog.text, back pg_catalog.interval DEFAULT NULL',
                         ', max_rows pg_catalog.int4 DEFAULT NULL',
                         ', at pg_catalog.anycompatible, max_age pg_catalog.interval'
                 ) AS common (cell, cell_volatility, k, at, period, max_rows, max_age),
            LATERAL (VALUES
                ('prev', k, cell, cell_volatility, 'the cell k rows back'),
                ('next', k, cell, cell_volatility, 'the cell k rows ahead'),
                ('prev_period', period, cell, 'STABLE', 'the cell of an earlier calendar period'),
                ('prev_value', k, type_row.as_is, 'IMMUTABLE', 'the value k rows back'),
                ('next_value', k, type_row.as_is, 'IMMUTABLE', 'the value k rows ahead'),
                ('delta', k, type_row.delta, 'IMMUTABLE', 'the value minus the one k rows back'),
                ('delta_checked', at, type_row.delta, 'IMMUTABLE', 'delta, refusing an "at" that repeats or falls'),
                ('delta_period', period, type_row.delta, 'STABLE', 'the value minus that of an earlier calendar period'),
                ('pct_change', k, type_row.fraction, 'IMMUTABLE', 'the change since k rows back, as a fraction'),
                ('pct_change_period', period, type_row.fraction, 'STABLE', 'the change since an earlier calendar period, as a fraction'),
                ('increase', '', type_row.increase, 'IMMUTABLE', 'delta for a counter that restarts from zero'),
                ('fill_forward', max_rows, type_row.as_is, 'IMMUTABLE', 'the value, or else the nearest earlier one'),
                ('fill_backward', max_rows, type_row.as_is, 'IMMUTABLE', 'the value, or else the nearest later one'),
                ('fill_forward_by', max_age, type_row.as_is, 'STABLE', 'the value, or else the nearest earlier one within max_age'),
                ('fill_backward_by', max_age, type_row.as_is, 'STABLE', 'the value, or else the nearest later one within max_age'),
                ('interpolate', at, type_row.interpolate, 'IMMUTABLE', 'the value, or else the point on the line between the nearest two'),
                ('ewma', ', alpha pg_catalog.float8', type_row.ewma, 'IMMUTABLE', 'exponentially weighted moving average'),
                ('ewma_by', ', at pg_catalog.anycompatible, half_life pg_catalog.interval', type_row.ewma, 'IMMUTABLE', 'moving average whose weights halve with each half_life')
            ) AS functions (name, arguments, result, volatility, description)
            WHERE functions.result IS NOT NULL
        LOOP
            EXECUTE pg_catalog.format(
                'CREATE FUNCTION wrangle.%1$I(value pg_catalog.%2$I%3$s) RETURNS %4$s
                     AS %5$L, %6$L LANGUAGE c WINDOW %7$s PARALLEL SAFE SUPPORT wrangle.window_support;
                 COMMENT ON FUNCTION wrangle.%1$I(value pg_catalog.%2$I%8$s) IS %9$L',
                function_row.name, type_row.name, function_row.arguments,
                pg_catalog.regexp_replace(function_row.result, '^(?!wrangle)', 'pg_catalog.'),
                'MODULE_PATHNAME', 'wrangle_window_function', function_row.volatility,
                pg_catalog.regexp_replace(function_row.arguments, ' DEFAULT [^,]+', '', 'g'),
                function_row.description);
        END LOOP;
    END LOOP;
END
$declare$;

CREATE FUNCTION wrangle.session_id(at pg_catalog.anyelement,
                                   max_gap pg_catalog.interval DEFAULT NULL,
                                   max_length pg_catalog.interval DEFAULT NULL) RETURNS pg_catalog.int8
    AS 'MODULE_PATHNAME', 'wrangle_window_function' LANGUAGE c WINDOW STABLE PARALLEL SAFE
    SUPPORT wrangle.window_support;
COMMENT ON FUNCTION wrangle.session_id(pg_catalog.anyelement, pg_catalog.interval, pg_catalog.interval) IS
    'the number of the row''s session, from 1';

CREATE FUNCTION wrangle.run_id(value pg_catalog.anyelement) RETURNS pg_catalog.int8
    AS 'MODULE_PATHNAME', 'wrangle_window_function' LANGUAGE c WINDOW IMMUTABLE PARALLEL SAFE
    SUPPORT wrangle.window_support;
COMMENT ON FUNCTION wrangle.run_id(pg_catalog.anyelement) IS
    'the number of the row''s run of equal values, from 1';

CREATE FUNCTION wrangle.streak(value pg_catalog.anyelement) RETURNS pg_catalog.int8
    AS 'MODULE_PATHNAME', 'wrangle_window_function' LANGUAGE c WINDOW IMMUTABLE PARALLEL SAFE
    SUPPORT wrangle.window_support;
COMMENT ON FUNCTION wrangle.streak(pg_catalog.anyelement) IS
    'the row''s position in its run of equal values, from 1';

CREATE FUNCTION wrangle.is_missing(x pg_catalog.anyelement) RETURNS pg_catalog.bool
    AS 'MODULE_PATHNAME', 'wrangle_is_missing' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.is_missing(pg_catalog.anyelement) IS
    'true of NULL, the empty string and a missing cell';

-- The first of these takes bare literals; the second keeps "char" unambiguous.
CREATE FUNCTION wrangle.is_missing(x pg_catalog.text) RETURNS pg_catalog.bool
    AS 'MODULE_PATHNAME', 'wrangle_is_missing' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.is_missing(pg_catalog.text) IS 'true of NULL and the empty string';

CREATE FUNCTION wrangle.is_missing(x pg_catalog."char") RETURNS pg_catalog.bool
    AS 'MODULE_PATHNAME', 'wrangle_is_missing' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.is_missing(pg_catalog."char") IS 'true of NULL';

-- Statistics over a moving window
--
-- Result types follow core's aggregates.  What needs only equality or order
-- takes any type, with no overload for text, which would capture citext.

DO $declare$
DECLARE
    overload pg_catalog.record;
BEGIN
    FOR overload IN
        SELECT pg_catalog.concat('rolling_', statistics.name, frames.suffix) AS name,
               pg_catalog.concat('value pg_catalog.', types.name, statistics.option, frames.arguments,
                                 ', min_periods pg_catalog.int4 DEFAULT ', statistics.min_periods) AS arguments,
               statistics.result,
               frames.volatility,
               pg_catalog.concat(statistics.description, frames.description) AS description
        FROM (VALUES
            -- The value's type, and the types of the results
            -- type         sum         avg         spread     count   as is         list
            ('int2',        'int8',     'numeric',  'numeric', NULL,   NULL,         NULL),
            ('int4',        'int8',     'numeric',  'numeric', NULL,   NULL,         NULL),
            ('int8',        'numeric',  'numeric',  'numeric', NULL,   NULL,         NULL),
            ('numeric',     'numeric',  'numeric',  'numeric', NULL,   NULL,         NULL),
            ('float4',      'float4',   'float8',   'float8',  NULL,   NULL,         NULL),
            ('float8',      'float8',   'float8',   'float8',  NULL,   NULL,         NULL),
            ('money',       'money',    NULL,       NULL,      NULL,   NULL,         NULL),
            ('interval',    'interval', 'interval', NULL,      NULL,   NULL,         NULL),
            ('anyelement',  NULL,       NULL,       NULL,      'int8', 'anyelement', NULL),
            ('anynonarray', NULL,       NULL,       NULL,      NULL,   NULL,         'anyarray'),
            -- This only catches a cell, to tell the user to pass its value.
            ('record',      'numeric',  'numeric',  'numeric', NULL,   NULL,         NULL)
        ) AS types (name, sum, avg, spread, count, as_is, list),
        LATERAL (VALUES
            ('sum',                types.sum,    '', 1, 'the sum'),
            ('avg',                types.avg,    '', 1, 'the average'),
            ('min',                types.as_is,  '', 1, 'the least value'),
            ('max',                types.as_is,  '', 1, 'the greatest value'),
            ('count',              types.count,  '', 0, 'the number of values'),
            ('count_distinct',     types.count,  '', 0, 'the number of distinct values'),
            ('median',             types.spread, '', 1, 'the median'),
            ('mode',               types.as_is,  '', 1, 'the commonest value, the lowest on a tie,'),
            ('var_pop',            types.spread, '', 1, 'the population variance'),
            ('var_samp',           types.spread, '', 1, 'the sample variance'),
            ('stddev_pop',         types.spread, '', 1, 'the population standard deviation'),
            ('stddev_samp',        types.spread, '', 1, 'the sample standard deviation'),
            ('list',               types.list,   '', 1, 'the array of values'),
            ('quantile',           types.spread, ', fraction pg_catalog.float8', 1, 'a continuous quantile'),
            ('kth_largest',        types.as_is,  ', k pg_catalog.int4', 1, 'the kth largest value'),
            ('kth_largest_unique', types.as_is,  ', k pg_catalog.int4', 1, 'the kth largest distinct value')
        ) AS statistics (name, result, option, min_periods, description),
        (VALUES
            ('', ', "preceding" pg_catalog.int4, "following" pg_catalog.int4 DEFAULT 0',
             'IMMUTABLE', ' over a number of rows'),
            ('_by', ', at pg_catalog.anycompatible, "within" pg_catalog.interval',
             'STABLE', ' over a length of time')
        ) AS frames (suffix, arguments, volatility, description)
        WHERE statistics.result IS NOT NULL
    LOOP
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.%1$I(%2$s) RETURNS pg_catalog.%3$I
                 AS %4$L, %5$L LANGUAGE c WINDOW %6$s PARALLEL SAFE SUPPORT wrangle.window_support;
             COMMENT ON FUNCTION wrangle.%1$I(%7$s) IS %8$L',
            overload.name, overload.arguments, overload.result,
            'MODULE_PATHNAME', 'wrangle_window_function', overload.volatility,
            pg_catalog.regexp_replace(overload.arguments, ' DEFAULT [^,]+', '', 'g'),
            overload.description);
    END LOOP;
END
$declare$;

-- Stored helpers: the steps' SQL calls these, so users' views depend on them.
-- "id" holds pairs of a column's name and its value, which errors show.

CREATE FUNCTION wrangle.check_text_key(value anyelement, column_name text) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_text_key' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_text_key(anyelement, text) IS
    'the value, unless it is a text date such as 1/4/16 that does not sort in time';

CREATE FUNCTION wrangle.read_timestamptz(value text, column_name text) RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'wrangle_read_timestamptz' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_timestamptz(text, text) IS
    'reads ISO 8601, as UTC where it has no offset; NULL for a blank';

CREATE FUNCTION wrangle.read_timestamptz(value text, column_name text, VARIADIC id "any") RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'wrangle_read_timestamptz' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_timestamptz(text, text, "any") IS
    'reads ISO 8601, and names the id in its error';

CREATE FUNCTION wrangle.read_number(value text, column_name text) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_read_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_number(text, text) IS
    'reads a decimal number; NULL for a blank';

CREATE FUNCTION wrangle.read_number(value text, column_name text, VARIADIC id "any") RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_read_number' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.read_number(text, text, "any") IS
    'reads a decimal number, and names the id in its error';

-- "keys" holds the same pairs for the date column, and then for the ids.

CREATE FUNCTION wrangle.check_date(result anyelement, is_repeated boolean, VARIADIC keys "any") RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_date' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_date(anyelement, boolean, "any") IS
    'the result, unless the row repeats a date or lacks its date or id';

CREATE FUNCTION wrangle.check_period(result anyelement, periods_apart bigint, grain text, VARIADIC keys "any") RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_period' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_period(anyelement, bigint, text, "any") IS
    'the result if the previous row is one period back; refuses two rows in a period';

CREATE FUNCTION wrangle.period_number(at anyelement, grain text, time_zone text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_period_number' LANGUAGE c STABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.period_number(anyelement, text, text) IS
    'numbers the calendar periods, so that neighbours differ by one';

CREATE FUNCTION wrangle.gap_dates(
    at anyelement, next_at anyelement, last_at anyelement, row_number bigint, row_count bigint,
    start anyelement, stop anyelement, grain text, time_zone text, VARIADIC keys "any"
) RETURNS SETOF anyelement
    AS 'MODULE_PATHNAME', 'wrangle_gap_dates' LANGUAGE c STABLE PARALLEL SAFE ROWS 2;
COMMENT ON FUNCTION wrangle.gap_dates(anyelement, anyelement, anyelement, bigint, bigint, anyelement, anyelement, text, text, "any") IS
    'NULL for the row itself, then the start of each absent period beside it';

-- Table steps.  They may look at temporary tables, which a worker cannot.

CREATE FUNCTION wrangle.delta_kpi(
    source text, id text DEFAULT 'id', date text DEFAULT 'date', kpis text DEFAULT NULL,
    grain text DEFAULT NULL, pct boolean DEFAULT false, digits integer DEFAULT NULL,
    time_zone text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_delta_kpi' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.delta_kpi(text, text, text, text, text, boolean, integer, text) IS
    'writes a SELECT that appends the change of each KPI, for each id in time';

CREATE FUNCTION wrangle.partition(
    source text, compute text, partition_by text DEFAULT NULL, order_by text DEFAULT NULL,
    frame text DEFAULT NULL, ties text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_partition' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.partition(text, text, text, text, text, text) IS
    'writes a SELECT that computes aggregates, ranks and window functions for each row';

CREATE FUNCTION wrangle.order_by(source text, keys text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_order_by' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.order_by(text, text) IS
    'writes a SELECT that sorts the source';

CREATE FUNCTION wrangle.keep(source text, condition text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_keep' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.keep(text, text) IS
    'writes a SELECT of the rows where the condition holds';

CREATE FUNCTION wrangle.fill_gaps(
    source text, id text DEFAULT 'id', date text DEFAULT 'date', grain text DEFAULT 'day',
    start anycompatible DEFAULT NULL, stop anycompatible DEFAULT NULL, fill text DEFAULT NULL,
    time_zone text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_fill_gaps' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.fill_gaps(text, text, text, text, anycompatible, anycompatible, text, text) IS
    'writes a SELECT that adds a row for each absent period';

CREATE FUNCTION wrangle.create_view(
    name text, query text, materialized boolean DEFAULT false, replace boolean DEFAULT false
) RETURNS regclass
    AS 'MODULE_PATHNAME', 'wrangle_create_view' LANGUAGE c VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.create_view(text, text, boolean, boolean) IS
    'stores a query as a view or a materialized view';

-- Recipes

CREATE FUNCTION wrangle.recipe(source text, script text, cells boolean DEFAULT false,
                               ties text DEFAULT NULL) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_recipe' LANGUAGE c STABLE PARALLEL RESTRICTED;
COMMENT ON FUNCTION wrangle.recipe(text, text, boolean, text) IS
    'compiles a Wrangle recipe to one SELECT';

-- Stored helpers: a recipe's SQL calls these, so users' views depend on them.
-- A reader's cost puts it after the plain conditions of a WHERE.

CREATE FUNCTION wrangle.null_if_blank(value anyelement) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_null_if_blank' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.null_if_blank(anyelement) IS
    'the value, but NULL for the empty string';

CREATE FUNCTION wrangle.check_text_order(value anyelement, column_name text) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_check_text_order' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_text_order(anyelement, text) IS
    'the value, unless it is a text date such as 1/4/16, which a recipe must convert';

CREATE FUNCTION wrangle.read_integer(value text, column_name text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_read_integer' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_integer(text, text) IS
    'reads a whole number; NULL for a blank';

CREATE FUNCTION wrangle.read_boolean(value text, column_name text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_read_boolean' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_boolean(text, text) IS
    'reads true or false; NULL for a blank';

CREATE FUNCTION wrangle.read_datetime(value text, column_name text) RETURNS timestamp
    AS 'MODULE_PATHNAME', 'wrangle_read_datetime' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_datetime(text, text) IS
    'reads ISO 8601, in UTC where it has an offset; NULL for a blank';

CREATE FUNCTION wrangle.read_datetime(value text, column_name text, format text) RETURNS timestamp
    AS 'MODULE_PATHNAME', 'wrangle_read_datetime' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_datetime(text, text, text) IS
    'reads a date in a format such as mm/dd/yy; NULL for a blank';

CREATE FUNCTION wrangle.read_array(value text, column_name text) RETURNS jsonb
    AS 'MODULE_PATHNAME', 'wrangle_read_array' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_array(text, text) IS
    'reads a JSON array; NULL for a blank';

CREATE FUNCTION wrangle.read_zipcode(value text, column_name text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_read_zipcode' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_zipcode(text, text) IS
    'the value, which must be a ZIP code or blank';

CREATE FUNCTION wrangle.is_mismatched(value text, type text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_is_mismatched' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.is_mismatched(text, text) IS
    'true of a text that is not blank and does not fit a recipe''s type';

CREATE FUNCTION wrangle.is_mismatched(value text, type text, format text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_is_mismatched' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.is_mismatched(text, text, text) IS
    'true of a text that is not blank and is no date in this format';

-- Arithmetic that is NULL where it is undefined

CREATE FUNCTION wrangle.safe_divide(a numeric, b numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_divide_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_divide(numeric, numeric) IS
    'a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_divide(a float8, b float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'wrangle_safe_divide_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_divide(float8, float8) IS
    'a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_divide(a interval, b float8) RETURNS interval
    AS 'MODULE_PATHNAME', 'wrangle_safe_divide_interval' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_divide(interval, float8) IS
    'a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_mod(a bigint, b bigint) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_safe_mod_bigint' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_mod(bigint, bigint) IS
    'the remainder of a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_mod(a numeric, b numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_mod_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_mod(numeric, numeric) IS
    'the remainder of a / b, or NULL if b is zero';

CREATE FUNCTION wrangle.safe_sqrt(a numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_sqrt_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_sqrt(numeric) IS
    'the square root, or NULL if a is negative';

CREATE FUNCTION wrangle.safe_power(a numeric, b numeric) RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_safe_power_numeric' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_power(numeric, numeric) IS
    'a to the power b, or NULL if that is no real number';

CREATE FUNCTION wrangle.safe_sqrt(a float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'wrangle_safe_sqrt_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_sqrt(float8) IS
    'the square root, or NULL if a is negative';

CREATE FUNCTION wrangle.safe_power(a float8, b float8) RETURNS float8
    AS 'MODULE_PATHNAME', 'wrangle_safe_power_float8' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.safe_power(float8, float8) IS
    'a to the power b, or NULL if that is no real number';

-- DATEDIF

CREATE FUNCTION wrangle.date_difference(start timestamp, stop timestamp, unit text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_date_difference' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.date_difference(timestamp, timestamp, text) IS
    'the whole units from start to stop';

CREATE FUNCTION wrangle.date_difference(start timestamptz, stop timestamptz, unit text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_date_difference_tz' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.date_difference(timestamptz, timestamptz, text) IS
    'the whole units from start to stop, with days counted in the connection''s time zone';
