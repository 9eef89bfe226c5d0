\echo Use "ALTER EXTENSION wrangle UPDATE" to load this file. \quit

-- New last arguments of existing functions.  To add some, add a row below, and
-- read them in C through step_call.h.  Each needs a default and a built-in type,
-- and the function must have no overloads.
--
-- A user's view or function that calls the old function would block a DROP, and
-- an overload would make its calls ambiguous.  So the signature is changed in
-- the catalog, as the update scripts of contrib's cube and hstore do.  The
-- function keeps its OID, and with it its callers, its grants and its comment.
-- A short-lived model lets CREATE FUNCTION check and encode the new arguments.

DO $extend$
DECLARE
    change pg_catalog.record;
    model pg_catalog.record;
BEGIN
    FOR change IN
        SELECT signature::pg_catalog.regprocedure::pg_catalog.oid AS id, arguments FROM (VALUES
            ('wrangle.delta_kpi(text, text, text, text, text, boolean, integer, text)',
             'back interval DEFAULT NULL, origin "any" DEFAULT NULL, suffix text DEFAULT NULL'),
            ('wrangle.fill_gaps(text, text, text, text, anycompatible, anycompatible, text, text)',
             'origin "any" DEFAULT NULL'),
            ('wrangle.recipe(text, text, boolean, text)', 'datasets jsonb DEFAULT NULL, mismatched text DEFAULT ''error'''),
            ('wrangle.create_view(text, text, boolean, boolean)', 'invoker boolean DEFAULT NULL')
        ) AS changes (signature, arguments)
    LOOP
        SELECT * INTO STRICT model FROM pg_catalog.pg_proc WHERE oid OPERATOR(pg_catalog.=) change.id;
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.%I(%s, %s) RETURNS %s AS %L, %L LANGUAGE c',
            model.proname, pg_catalog.pg_get_function_arguments(change.id), change.arguments,
            pg_catalog.pg_get_function_result(change.id), model.probin, model.prosrc);

        -- The model is the extension's only other function of that name.
        SELECT * INTO STRICT model FROM pg_catalog.pg_proc
        WHERE oid OPERATOR(pg_catalog.<>) change.id AND proname OPERATOR(pg_catalog.=) model.proname
          AND oid OPERATOR(pg_catalog.=) ANY (
              SELECT objid FROM pg_catalog.pg_depend JOIN pg_catalog.pg_extension e ON e.oid OPERATOR(pg_catalog.=) refobjid
              WHERE extname OPERATOR(pg_catalog.=) 'wrangle' AND deptype OPERATOR(pg_catalog.=) 'e');
        EXECUTE pg_catalog.format('DROP FUNCTION %s', model.oid::pg_catalog.regprocedure);

        UPDATE pg_catalog.pg_proc
        SET pronargs = model.pronargs, proargtypes = model.proargtypes, proargnames = model.proargnames,
            pronargdefaults = model.pronargdefaults, proargdefaults = model.proargdefaults
        WHERE oid OPERATOR(pg_catalog.=) change.id;
    END LOOP;
END
$extend$;

-- Checks of views and sources, which the dbt package calls too

CREATE FUNCTION wrangle.row_security_table(relation regclass) RETURNS regclass
    AS 'MODULE_PATHNAME', 'wrangle_row_security_table' LANGUAGE c STABLE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.row_security_table(regclass) IS
    'a table with row security whose rows the relation shows, or NULL';

CREATE FUNCTION wrangle.unqualified_relation(query text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_unqualified_relation' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.unqualified_relation(text) IS
    'the first relation that a source names without its schema, or NULL';

-- Text, read by column

CREATE FUNCTION wrangle.typed(source text, types text DEFAULT NULL, blanks text DEFAULT NULL) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_typed' LANGUAGE c STABLE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.typed(text, text, text) IS
    'writes a SELECT that gives each text column the type that its values have';

-- A step looks at text in a subtransaction, which a parallel plan cannot start.

ALTER FUNCTION wrangle.delta_kpi PARALLEL UNSAFE;
ALTER FUNCTION wrangle.partition PARALLEL UNSAFE;
ALTER FUNCTION wrangle.order_by PARALLEL UNSAFE;
ALTER FUNCTION wrangle.keep PARALLEL UNSAFE;
ALTER FUNCTION wrangle.fill_gaps PARALLEL UNSAFE;
ALTER FUNCTION wrangle.recipe PARALLEL UNSAFE;

-- Stored helpers.  "labels" holds the column's name, and then pairs of an id
-- column's name and its value, all for errors.  A reader's cost puts it after
-- the plain conditions of a WHERE.

CREATE FUNCTION wrangle.text_to_numeric(value text, format text, VARIADIC labels "any") RETURNS numeric
    AS 'MODULE_PATHNAME', 'wrangle_text_to_numeric' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_numeric(text, text, "any") IS
    'reads a number with this decimal mark; NULL for a blank such as N/A';

CREATE FUNCTION wrangle.text_to_bigint(value text, format text, VARIADIC labels "any") RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_text_to_bigint' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_bigint(text, text, "any") IS
    'reads a whole number with this decimal mark; NULL for a blank such as N/A';

CREATE FUNCTION wrangle.text_to_boolean(value text, VARIADIC labels "any") RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_text_to_boolean' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_boolean(text, "any") IS
    'reads true or false; NULL for a blank such as N/A';

CREATE FUNCTION wrangle.text_to_date(value text, format text, VARIADIC labels "any") RETURNS date
    AS 'MODULE_PATHNAME', 'wrangle_text_to_date' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_date(text, text, "any") IS
    'reads a date in this format; NULL for a blank such as N/A';

CREATE FUNCTION wrangle.text_to_timestamp(value text, format text, VARIADIC labels "any") RETURNS timestamp
    AS 'MODULE_PATHNAME', 'wrangle_text_to_timestamp' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_timestamp(text, text, "any") IS
    'reads a date in this format and its time, as they are written';

CREATE FUNCTION wrangle.text_to_timestamptz(value text, format text, VARIADIC labels "any") RETURNS timestamptz
    AS 'MODULE_PATHNAME', 'wrangle_text_to_timestamptz' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_timestamptz(text, text, "any") IS
    'reads a date in this format and its time, as UTC where it has no offset';

CREATE FUNCTION wrangle.text_to_zone(value text, format text, VARIADIC labels "any") RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_text_to_zone' LANGUAGE c IMMUTABLE PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.text_to_zone(text, text, "any") IS
    'the offset of a date in this format, such as +05:30, or NULL';

CREATE FUNCTION wrangle.spell_date(at anyelement, pattern text, time_zone text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_spell_date' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.spell_date(anyelement, text, text) IS
    'to_char, in the given time zone';

CREATE FUNCTION wrangle.date_difference(start timestamptz, stop timestamptz, unit text, time_zone text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_date_difference_tz' LANGUAGE c STABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.date_difference(timestamptz, timestamptz, text, text) IS
    'the whole units from start to stop, with days counted in the given time zone';

CREATE FUNCTION wrangle.clean_text(value text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_clean_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.clean_text(text) IS
    'the text, trimmed and normalized; NULL if nothing is left';

CREATE FUNCTION wrangle.as_text(value text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_clean_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.as_text(text) IS
    'internal: clean_text, which also tells later steps that the column is just text';

CREATE FUNCTION wrangle.null_if_marker(value text, markers text[]) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_null_if_marker' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.null_if_marker(text, text[]) IS
    'the text, but NULL for a blank such as N/A and for these markers';

-- Stored helpers of recipes

CREATE FUNCTION wrangle.is_misfit_number(value text, format text, whole boolean) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_is_misfit_number' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.is_misfit_number(text, text, boolean) IS
    'internal: true of a text that text_to_numeric, or text_to_bigint, would refuse';

CREATE FUNCTION wrangle.is_misfit_date(value text, format text, whole boolean) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_is_misfit_date' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.is_misfit_date(text, text, boolean) IS
    'internal: true of a text that text_to_timestamp, or text_to_date, would refuse';

CREATE FUNCTION wrangle.split_rows(file text, delimiter text, quote text, escape text) RETURNS SETOF text
    AS 'MODULE_PATHNAME', 'wrangle_split_rows' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.split_rows(text, text, text, text) IS
    'internal: the pieces of a text between the delimiters that are not in quotes';

CREATE FUNCTION wrangle.split_text(value text, pattern text, most integer,
    quote text DEFAULT '', closer text DEFAULT '', with_start boolean DEFAULT false, with_end boolean DEFAULT false) RETURNS text[]
    AS 'MODULE_PATHNAME', 'wrangle_split_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.split_text(text, text, integer, text, text, boolean, boolean) IS
    'internal: the pieces of a text between the matches of a pattern';

CREATE FUNCTION wrangle.extract_text(texts text[], pattern text, most integer,
    quote text DEFAULT '', closer text DEFAULT '', with_start boolean DEFAULT false, with_end boolean DEFAULT false) RETURNS text[]
    AS 'MODULE_PATHNAME', 'wrangle_extract_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.extract_text(text[], text, integer, text, text, boolean, boolean) IS
    'internal: the matches of a pattern in some texts';

CREATE FUNCTION wrangle.replace_text(value text, replacement text, pattern text, most integer,
    quote text DEFAULT '', closer text DEFAULT '', with_start boolean DEFAULT false, with_end boolean DEFAULT false) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_replace_text' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.replace_text(text, text, text, integer, text, text, boolean, boolean) IS
    'internal: the text, with plain text in place of the matches of a pattern';

CREATE FUNCTION wrangle.proper_case(value text) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_proper_case' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.proper_case(text) IS
    'internal: the text in lower case, with a capital at its start and after each space';

CREATE FUNCTION wrangle.array_range(start bigint, stop bigint, step bigint) RETURNS bigint[]
    AS 'MODULE_PATHNAME', 'wrangle_array_range' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.array_range(bigint, bigint, bigint) IS
    'internal: the numbers from start up to but not including stop';

CREATE FUNCTION wrangle.array_texts(items jsonb) RETURNS text[]
    AS 'MODULE_PATHNAME', 'wrangle_array_texts' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.array_texts(jsonb) IS
    'internal: the text of each element of a JSON array';

CREATE FUNCTION wrangle.array_intersect(items jsonb, others jsonb) RETURNS jsonb
    AS 'MODULE_PATHNAME', 'wrangle_array_intersect' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.array_intersect(jsonb, jsonb) IS
    'internal: the elements that two JSON arrays share, each once';

CREATE FUNCTION wrangle.arrays_to_map(names jsonb, items jsonb, default_name text) RETURNS jsonb
    AS 'MODULE_PATHNAME', 'wrangle_arrays_to_map' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.arrays_to_map(jsonb, jsonb, text) IS
    'internal: an object with an array of the items for each name';

CREATE FUNCTION wrangle.check_pivot(value text, column_name text) RETURNS boolean
    AS 'MODULE_PATHNAME', 'wrangle_check_pivot' LANGUAGE c IMMUTABLE PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.check_pivot(text, text) IS
    'true of NULL; any other value is one that a pivot has no column for, and an error';

CREATE FUNCTION wrangle.read_object(value text, column_name text) RETURNS jsonb
    AS 'MODULE_PATHNAME', 'wrangle_read_object' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE COST 10;
COMMENT ON FUNCTION wrangle.read_object(text, text) IS
    'reads a JSON object; NULL for the empty string';

-- The functions that our aggregates are made of.  Several may share a C symbol.
-- PostgreSQL expects those that serialize and deserialize a state to be strict.

DO $declare$
DECLARE
    part pg_catalog.record;
BEGIN
    FOR part IN
        SELECT * FROM (VALUES
            ('first_add',                'first_add',                'internal, anyelement, anycompatible', 'internal'),
            ('last_add',                 'last_add',                 'internal, anyelement, anycompatible', 'internal'),
            ('first_combine',            'first_combine',            'internal, internal',                  'internal'),
            ('last_combine',             'last_combine',             'internal, internal',                  'internal'),
            ('first_last_serialize',     'first_last_serialize',     'internal',                            'bytea'),
            ('first_last_deserialize',   'first_last_deserialize',   'bytea, internal',                     'internal'),
            ('first_last_result',        'first_last_result',        'internal, anyelement, anycompatible', 'anyelement'),
            ('first_enter',              'first_enter',              'internal, anyelement, anycompatible', 'internal'),
            ('last_enter',               'last_enter',               'internal, anyelement, anycompatible', 'internal'),
            ('first_last_leave',         'first_last_leave',         'internal, anyelement, anycompatible', 'internal'),
            ('first_last_moving_result', 'first_last_moving_result', 'internal, anyelement, anycompatible', 'anyelement'),

            ('time_avg_add',             'time_avg_add',             'internal, anyelement, anycompatible', 'internal'),
            ('time_avg_leave',           'time_avg_leave',           'internal, anyelement, anycompatible', 'internal'),
            ('time_avg_combine',         'time_avg_combine',         'internal, internal',                  'internal'),
            ('time_avg_serialize',       'time_avg_serialize',       'internal',                            'bytea'),
            ('time_avg_deserialize',     'time_avg_deserialize',     'bytea, internal',                     'internal'),
            ('time_avg_numeric',         'time_avg_result',          'internal',                            'numeric'),
            ('time_avg_float8',          'time_avg_result',          'internal',                            'float8'),
            ('time_avg_interval',        'time_avg_result',          'internal',                            'interval'),
            ('time_integral_numeric',    'time_integral_result',     'internal',                            'numeric'),
            ('time_integral_float8',     'time_integral_result',     'internal',                            'float8'),

            ('median_add',               'median_add',               'internal, anyelement',                'internal'),
            ('median_enter',             'median_enter',             'internal, anyelement',                'internal'),
            ('median_leave',             'statistic_leave',          'internal, anyelement',                'internal'),
            ('quantile_add',             'quantile_add',             'internal, anyelement, float8',        'internal'),
            ('quantile_enter',           'quantile_enter',           'internal, anyelement, float8',        'internal'),
            ('quantile_leave',           'statistic_leave',          'internal, anyelement, float8',        'internal'),
            ('mode_add',                 'mode_add',                 'internal, anyelement',                'internal'),
            ('mode_enter',               'mode_enter',               'internal, anyelement',                'internal'),
            ('mode_leave',               'statistic_leave',          'internal, anyelement',                'internal'),
            ('count_distinct_add',       'count_distinct_add',       'internal, anyelement',                'internal'),
            ('count_distinct_enter',     'count_distinct_enter',     'internal, anyelement',                'internal'),
            ('count_distinct_leave',     'statistic_leave',          'internal, anyelement',                'internal'),
            ('statistic_combine',        'statistic_combine',        'internal, internal',                  'internal'),
            ('statistic_serialize',      'statistic_serialize',      'internal',                            'bytea'),
            ('statistic_deserialize',    'statistic_deserialize',    'bytea, internal',                     'internal'),
            ('statistic_numeric',        'statistic_result',         'internal',                            'numeric'),
            ('statistic_float8',         'statistic_result',         'internal',                            'float8'),
            ('statistic_anyelement',     'statistic_result',         'internal, anyelement',                'anyelement'),
            ('statistic_int8',           'count_distinct_result',    'internal',                            'int8')
        ) AS parts (name, symbol, arguments, result)
    LOOP
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.%1$s(%3$s) RETURNS %4$s
                 AS %6$L, ''wrangle_%2$s'' LANGUAGE c IMMUTABLE PARALLEL SAFE %5$s;
             COMMENT ON FUNCTION wrangle.%1$s IS ''internal: a part of an aggregate''',
            part.name, part.symbol, part.arguments, part.result,
            CASE WHEN part.name OPERATOR(pg_catalog.~) 'serialize$' THEN 'STRICT' END, 'MODULE_PATHNAME');
    END LOOP;
END
$declare$;

-- The aggregates first and last

DO $declare$
DECLARE
    name pg_catalog.text;
BEGIN
    FOREACH name IN ARRAY ARRAY['first', 'last'] LOOP
        EXECUTE pg_catalog.format(
            'CREATE AGGREGATE wrangle.%1$s(value anyelement, at anycompatible) (
                 STYPE = internal, SSPACE = 48, SFUNC = wrangle.%1$s_add,
                 FINALFUNC = wrangle.first_last_result, FINALFUNC_EXTRA,
                 COMBINEFUNC = wrangle.%1$s_combine, PARALLEL = SAFE,
                 SERIALFUNC = wrangle.first_last_serialize, DESERIALFUNC = wrangle.first_last_deserialize,
                 MSTYPE = internal, MSFUNC = wrangle.%1$s_enter, MINVFUNC = wrangle.first_last_leave,
                 MFINALFUNC = wrangle.first_last_moving_result, MFINALFUNC_EXTRA)', name);
    END LOOP;
END
$declare$;
COMMENT ON AGGREGATE wrangle.first(anyelement, anycompatible) IS
    'the value with the least "at"; of tied rows, the least value';
COMMENT ON AGGREGATE wrangle.last(anyelement, anycompatible) IS
    'the value with the greatest "at"; of tied rows, the greatest value';

-- The aggregate time_avg, and the two helpers from which resample makes its own

DO $declare$
DECLARE
    overload pg_catalog.record;
BEGIN
    FOR overload IN
        SELECT * FROM (VALUES
            ('int2', 'numeric'), ('int4', 'numeric'), ('int8', 'numeric'), ('numeric', 'numeric'),
            ('float4', 'float8'), ('float8', 'float8'), ('interval', 'interval')
        ) AS types (type, result), (VALUES
            ('time_avg', 'the average in which each value holds until the next'),
            ('time_integral', 'internal: the sum of each value times how long it holds')
        ) AS aggregates (name, description)
        WHERE name OPERATOR(pg_catalog.=) 'time_avg' OR type OPERATOR(pg_catalog.<>) 'interval'
    LOOP
        EXECUTE pg_catalog.format(
            'CREATE AGGREGATE wrangle.%1$s(value pg_catalog.%2$I, at anycompatible) (
                 STYPE = internal, SFUNC = wrangle.time_avg_add, FINALFUNC = wrangle.%1$s_%3$s,
                 COMBINEFUNC = wrangle.time_avg_combine, PARALLEL = SAFE,
                 SERIALFUNC = wrangle.time_avg_serialize, DESERIALFUNC = wrangle.time_avg_deserialize,
                 MSTYPE = internal, MSFUNC = wrangle.time_avg_add, MINVFUNC = wrangle.time_avg_leave,
                 MFINALFUNC = wrangle.%1$s_%3$s);
             COMMENT ON AGGREGATE wrangle.%1$s(pg_catalog.%2$I, anycompatible) IS %4$L',
            overload.name, overload.type, overload.result, overload.description);
    END LOOP;

    FOR overload IN SELECT * FROM (VALUES ('numeric'), ('float8')) AS types (type) LOOP
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.period_average(
                 carried %1$s, integral %1$s, last_value %1$s,
                 first_at anyelement, last_at anyelement, start anyelement, stop anyelement
             ) RETURNS %1$s AS %2$L, ''wrangle_period_average_%1$s'' LANGUAGE c IMMUTABLE PARALLEL SAFE;
             COMMENT ON FUNCTION wrangle.period_average(%1$s, %1$s, %1$s, anyelement, anyelement, anyelement, anyelement) IS
                 ''internal: time_avg over a whole period, with the value that was carried into it''',
            overload.type, 'MODULE_PATHNAME');
    END LOOP;
END
$declare$;

-- Periods.  An origin is "any", so that it takes both a date and 'sunday'.

DO $declare$
DECLARE
    type pg_catalog.text;
    overload pg_catalog.record;
BEGIN
    FOREACH type IN ARRAY ARRAY['date', 'timestamp', 'timestamptz'] LOOP
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.period_start(
                 at %1$s, grain text, origin "any" DEFAULT NULL, time_zone text DEFAULT NULL
             ) RETURNS %1$s AS %2$L, ''wrangle_period_start'' LANGUAGE c STABLE PARALLEL SAFE;
             COMMENT ON FUNCTION wrangle.period_start(%1$s, text, "any", text) IS
                 ''the start of the period that holds "at"'';
             CREATE FUNCTION wrangle.period_end(at %1$s, grain text, time_zone text) RETURNS %1$s
                 AS %2$L, ''wrangle_period_end'' LANGUAGE c STABLE PARALLEL SAFE;
             COMMENT ON FUNCTION wrangle.period_end(%1$s, text, text) IS
                 ''internal: the start of the period after the one that holds "at"''',
            type, 'MODULE_PATHNAME');
    END LOOP;

    FOR overload IN
        SELECT types.name AS type, functions.* FROM (VALUES
            ('int2', 'int8', 'numeric'), ('int4', 'int8', 'numeric'), ('int8', 'int8', 'numeric'),
            ('float4', 'float4', 'float8'), ('float8', 'float8', 'float8'),
            ('numeric', 'numeric', 'numeric'), ('money', 'money', 'float8')
        ) AS types (name, delta, fraction),
        LATERAL (VALUES ('delta', delta), ('pct_change', fraction)) AS functions (name, result)
    LOOP
        EXECUTE pg_catalog.format(
            'CREATE FUNCTION wrangle.%1$s_back(
                 value pg_catalog.%2$I, at anycompatible, grain text, time_zone text, back interval
             ) RETURNS pg_catalog.%3$I AS %4$L, ''wrangle_window_function''
                 LANGUAGE c WINDOW STABLE PARALLEL SAFE SUPPORT wrangle.window_support;
             COMMENT ON FUNCTION wrangle.%1$s_back(pg_catalog.%2$I, anycompatible, text, text, interval) IS
                 ''internal: %1$s_period in a given zone, without its checks of the rows''',
            overload.name, overload.type, overload.result, 'MODULE_PATHNAME');
    END LOOP;
END
$declare$;

-- The step resample

CREATE FUNCTION wrangle.resample(
    source text, compute text, id text DEFAULT 'id', date text DEFAULT 'date', grain text DEFAULT 'day',
    origin "any" DEFAULT NULL, start anycompatible DEFAULT NULL, stop anycompatible DEFAULT NULL,
    fill text DEFAULT NULL, empty boolean DEFAULT true, time_zone text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_resample' LANGUAGE c STABLE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.resample IS
    'writes a SELECT that aggregates events into one row for each id and period';

CREATE FUNCTION wrangle.empty_periods(
    at anyelement, next_at anyelement, last_at anyelement, row_number bigint, row_count bigint,
    start anyelement, stop anyelement, grain text, time_zone text, VARIADIC keys "any"
) RETURNS SETOF anyelement
    AS 'MODULE_PATHNAME', 'wrangle_empty_periods' LANGUAGE c STABLE PARALLEL SAFE ROWS 2;
COMMENT ON FUNCTION wrangle.empty_periods IS
    'internal: NULL for the row itself, then the start of each empty period beside it';

-- The aggregates median, quantile, mode and count_distinct
--
-- mode takes anyelement, as PostgreSQL's own does.  An overload for a type would
-- capture mode() WITHIN GROUP wherever this schema is on the search path.

DO $declare$
DECLARE
    overload pg_catalog.record;
BEGIN
    FOR overload IN
        SELECT name, pg_catalog.concat('value pg_catalog.', type, option) AS arguments, result, description
        FROM (VALUES
            ('int2', 'numeric'), ('int4', 'numeric'), ('int8', 'numeric'), ('numeric', 'numeric'),
            ('float4', 'float8'), ('float8', 'float8')
        ) AS types (type, result), (VALUES
            ('median', '', 'the median'),
            ('quantile', ', fraction pg_catalog.float8', 'a continuous quantile')
        ) AS aggregates (name, option, description)
        UNION ALL VALUES
            ('mode', 'value anyelement', 'anyelement', 'the commonest value, the lowest on a tie'),
            ('count_distinct', 'value anyelement', 'int8', 'the number of distinct values')
    LOOP
        EXECUTE pg_catalog.format(
            'CREATE AGGREGATE wrangle.%1$s(%2$s) (
                 STYPE = internal, SSPACE = 512, SFUNC = wrangle.%1$s_add, FINALFUNC = wrangle.statistic_%3$s,
                 COMBINEFUNC = wrangle.statistic_combine, PARALLEL = SAFE,
                 SERIALFUNC = wrangle.statistic_serialize, DESERIALFUNC = wrangle.statistic_deserialize,
                 MSTYPE = internal, MSFUNC = wrangle.%1$s_enter, MINVFUNC = wrangle.%1$s_leave,
                 MFINALFUNC = wrangle.statistic_%3$s, FINALFUNC_EXTRA = %4$s, MFINALFUNC_EXTRA = %4$s);
             COMMENT ON AGGREGATE wrangle.%1$s(%2$s) IS %5$L',
            overload.name, overload.arguments, overload.result,
            (overload.result OPERATOR(pg_catalog.=) 'anyelement')::pg_catalog.text, overload.description);
    END LOOP;
END
$declare$;

-- Our aggregates invite the engine to their windows, as our window functions do.
-- The planner consults an aggregate's support function, but no command sets one,
-- and so pg_upgrade loses it.  Nothing else would do: the planner runs none of a
-- window aggregate's parts, and our hooks are not there until the library loads.

UPDATE pg_catalog.pg_proc SET prosupport = 'wrangle.window_support'::pg_catalog.regproc
WHERE pronamespace OPERATOR(pg_catalog.=) 'wrangle'::pg_catalog.regnamespace::pg_catalog.oid
  AND prokind OPERATOR(pg_catalog.=) 'a'
  AND proname OPERATOR(pg_catalog.~) '^(first|last|time_avg|median|quantile|mode|count_distinct)$';

-- The as-of join

CREATE FUNCTION wrangle.asof_join(
    source text, other text, id text DEFAULT 'id', date text DEFAULT 'date', columns text DEFAULT NULL,
    direction text DEFAULT 'backward', tolerance anycompatible DEFAULT NULL, exact boolean DEFAULT true,
    ties text DEFAULT NULL
) RETURNS text
    AS 'MODULE_PATHNAME', 'wrangle_asof_join' LANGUAGE c STABLE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.asof_join IS
    'writes a SELECT that gives each row the columns of the latest row of another source that is not later';

CREATE FUNCTION wrangle.asof_value(
    value anyelement, at "any", is_source boolean, direction text, exact boolean, tolerance "any", time_zone text
) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_window_function' LANGUAGE c WINDOW STABLE PARALLEL SAFE
    SUPPORT wrangle.window_support;
COMMENT ON FUNCTION wrangle.asof_value(anyelement, "any", boolean, text, boolean, "any", text) IS
    'internal: the value of the row that a row of an as-of join''s source matches';

CREATE FUNCTION wrangle.asof_value(
    value anyelement, at "any", is_source boolean, direction text, exact boolean, tolerance "any", time_zone text,
    id "any"
) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_window_function' LANGUAGE c WINDOW STABLE PARALLEL SAFE
    SUPPORT wrangle.window_support;
COMMENT ON FUNCTION wrangle.asof_value(anyelement, "any", boolean, text, boolean, "any", text, "any") IS
    'internal: the same, but matching tied rows that differ is an error, which shows the id';

-- The view wrangle.help
--
-- It lists each function by its comment.  A comment that starts with "internal: "
-- keeps a function out, so give one to each new stored helper or support function.

DO $mark$
DECLARE
    helper pg_catalog.regprocedure;
BEGIN
    FOR helper IN
        SELECT oid FROM pg_catalog.pg_proc
        WHERE pronamespace OPERATOR(pg_catalog.=) 'wrangle'::pg_catalog.regnamespace::pg_catalog.oid
          AND proname OPERATOR(pg_catalog.~) '^(check|read|safe|text_to|null_if)_|_support$|^(clean_text|date_difference|gap_dates|is_mismatched|period_number|spell_date|unqualified_relation)$'
    LOOP
        EXECUTE pg_catalog.format('COMMENT ON FUNCTION %s IS %L', helper,
            pg_catalog.concat('internal: ', pg_catalog.obj_description(helper::pg_catalog.oid, 'pg_proc')));
    END LOOP;
END
$mark$;

-- Overloads differ in their types, so the arguments are shown by name, with their
-- defaults.  The overload with the most arguments, and then the widest, speaks for all.
CREATE VIEW wrangle.help AS
SELECT DISTINCT ON (1)
       p.proname::pg_catalog.text AS name,
       CASE WHEN p.prokind OPERATOR(pg_catalog.=) 'w' THEN 'window function'
            WHEN p.prokind OPERATOR(pg_catalog.=) 'a' THEN 'aggregate'
            WHEN p.prokind OPERATOR(pg_catalog.=) 'p' THEN 'procedure'
            WHEN meaning OPERATOR(pg_catalog.~) '^(writes|compiles) .*SELECT' THEN 'step'
            ELSE 'function' END AS kind,
       pg_catalog.array_to_string(ARRAY(
           SELECT pg_catalog.concat_ws(' => ',
                      COALESCE(p.proargnames[place], pg_catalog.format_type(type, NULL)),
                      pg_catalog.regexp_replace(
                          pg_catalog.pg_get_function_arg_default(p.oid, place::pg_catalog.int4), '::[a-z ]+$', ''))
           FROM pg_catalog.unnest(p.proargtypes::pg_catalog.oid[]) WITH ORDINALITY AS argument (type, place)
           ORDER BY place), ', ') AS arguments,
       meaning
FROM pg_catalog.pg_proc p, pg_catalog.obj_description(p.oid, 'pg_proc') AS meaning
WHERE p.pronamespace OPERATOR(pg_catalog.=) 'wrangle'::pg_catalog.regnamespace::pg_catalog.oid
  AND meaning OPERATOR(pg_catalog.!~) '^internal: '
ORDER BY 1, p.pronargs DESC,
         p.proargtypes[0] OPERATOR(pg_catalog.=) 'pg_catalog.anyelement'::pg_catalog.regtype::pg_catalog.oid DESC,
         meaning;
COMMENT ON VIEW wrangle.help IS 'each function that users call, with its kind, arguments and meaning';
GRANT SELECT ON wrangle.help TO PUBLIC;

-- The planner writes this into a query whose date filter it takes down to a table.

CREATE FUNCTION wrangle.widen_bound(at anyelement, distance interval) RETURNS anyelement
    AS 'MODULE_PATHNAME', 'wrangle_widen_bound' LANGUAGE c IMMUTABLE STRICT PARALLEL SAFE;
COMMENT ON FUNCTION wrangle.widen_bound(anyelement, interval) IS
    'internal: a date or timestamp moved by at least the distance, and infinite past the calendar''s end';

-- Maintained tables.  src/maintain/README says what is kept where.  Nobody has a
-- right to these two tables, which only C code reads and writes.

CREATE UNLOGGED TABLE wrangle.change_log (maintained oid NOT NULL, watch integer NOT NULL, key bytea NOT NULL) USING heap;
COMMENT ON TABLE wrangle.change_log IS 'the keys that were written since each maintained table''s last refresh';

CREATE UNLOGGED TABLE wrangle.last_refresh (maintained oid NOT NULL, fingerprint bigint NOT NULL, at timestamptz NOT NULL) USING heap;
COMMENT ON TABLE wrangle.last_refresh IS 'when each maintained table was refreshed, and the state of its sources then';

CREATE FUNCTION wrangle.maintain(name text, query text, id text DEFAULT 'id', date text DEFAULT 'date') RETURNS regclass
    AS 'MODULE_PATHNAME', 'wrangle_maintain' LANGUAGE c VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.maintain(text, text, text, text) IS
    'stores a query''s result in a table that refresh keeps up to date';

CREATE FUNCTION wrangle.refresh(name text) RETURNS bigint
    AS 'MODULE_PATHNAME', 'wrangle_refresh' LANGUAGE c VOLATILE PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.refresh(text) IS
    'makes a maintained table equal to its query, and returns the number of rows written';

CREATE FUNCTION wrangle.refresh(name regclass) RETURNS bigint
    AS 'SELECT wrangle.refresh($1::pg_catalog.text)'
    LANGUAGE sql VOLATILE PARALLEL UNSAFE SET search_path = pg_catalog, pg_temp;
COMMENT ON FUNCTION wrangle.refresh(regclass) IS
    'the same for a name from the view wrangle.maintained';

CREATE FUNCTION wrangle.log_change() RETURNS trigger
    AS 'MODULE_PATHNAME', 'wrangle_log_change' LANGUAGE c;
COMMENT ON FUNCTION wrangle.log_change() IS 'internal: logs the keys that are written to a maintained table''s source';

CREATE FUNCTION wrangle.note_edit() RETURNS trigger
    AS 'MODULE_PATHNAME', 'wrangle_note_edit' LANGUAGE c;
COMMENT ON FUNCTION wrangle.note_edit() IS 'internal: holds a maintained table''s definition, and notes edits by hand';

CREATE FUNCTION wrangle.forget_dropped() RETURNS event_trigger
    AS 'MODULE_PATHNAME', 'wrangle_forget_dropped' LANGUAGE c;
COMMENT ON FUNCTION wrangle.forget_dropped() IS 'internal: removes the log of maintained tables that were dropped';

CREATE EVENT TRIGGER wrangle_forget_dropped ON sql_drop WHEN TAG IN ('DROP TABLE', 'DROP SCHEMA', 'DROP OWNED')
    EXECUTE FUNCTION wrangle.forget_dropped();

CREATE FUNCTION wrangle.forget_detached() RETURNS event_trigger
    AS 'MODULE_PATHNAME', 'wrangle_forget_detached' LANGUAGE c;
COMMENT ON FUNCTION wrangle.forget_detached() IS 'internal: takes log_change off a partition that was detached';

CREATE EVENT TRIGGER wrangle_forget_detached ON ddl_command_end WHEN TAG IN ('ALTER TABLE')
    EXECUTE FUNCTION wrangle.forget_detached();

CREATE FUNCTION wrangle.maintained_state(
    name regclass, OUT pending_changes bigint, OUT last_refresh timestamptz, OUT problem text,
    OUT id text, OUT date text, OUT query text
) AS 'MODULE_PATHNAME', 'wrangle_maintained_state' LANGUAGE c STABLE STRICT PARALLEL UNSAFE;
COMMENT ON FUNCTION wrangle.maintained_state(regclass) IS 'internal: a row of the view wrangle.maintained';

CREATE VIEW wrangle.maintained AS
SELECT tables.name, state.*
FROM (SELECT tgrelid::pg_catalog.regclass AS name FROM pg_catalog.pg_trigger
      WHERE tgfoid OPERATOR(pg_catalog.=) 'wrangle.note_edit()'::pg_catalog.regprocedure::pg_catalog.oid
        AND tgenabled OPERATOR(pg_catalog.=) 'A' AND tgnargs OPERATOR(pg_catalog.>=) 4
        AND pg_catalog.has_table_privilege(tgrelid, 'SELECT')) AS tables,
     LATERAL wrangle.maintained_state(tables.name) AS state;
COMMENT ON VIEW wrangle.maintained IS 'each maintained table, with its pending changes and its last refresh';
GRANT SELECT ON wrangle.maintained TO PUBLIC;
