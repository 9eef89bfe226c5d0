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
