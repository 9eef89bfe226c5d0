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

