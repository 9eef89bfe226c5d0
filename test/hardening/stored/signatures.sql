-- A view over each function signature.  It calls the function three ways: with
-- only the required arguments, with all by position, and with all by name,
-- where PostgreSQL allows that.

-- What to pass for a parameter.  The most specific row wins, and without one it
-- is the column of "samples" that has the parameter's type.
CREATE TEMP TABLE arguments (function_like, parameter, expression) AS VALUES
    ('%', 'k', '2'), ('%', 'at', 'at'), ('%', 'grain', $$'day'$$), ('%', 'back', $$'2 days'$$),
    ('%', 'max_rows', '1'), ('%', 'max_age', $$'2 days'$$), ('%', 'alpha', '0.25'),
    ('%', 'half_life', $$'1 day'$$), ('%', 'max_gap', $$'1 day'$$), ('%', 'max_length', $$'2 days'$$),
    ('%', 'preceding', '2'), ('%', 'following', '1'), ('%', 'within', $$'4 days'$$),
    ('%', 'min_periods', '2'), ('%', 'fraction', '0.25'), ('%', 'time_zone', $$'Asia/Tokyo'$$),
    -- Stored helpers
    ('%', 'column_name', $$'c'$$), ('%', 'keys', $$'at', at, 'n', n$$), ('%', 'is_repeated', 'false'),
    ('%', 'periods_apart', 'n'), ('%', 'format', $$'mm/dd/yy'$$), ('%', 'type', $$'Datetime'$$),
    ('%', 'unit', $$'hour'$$), ('read\_%', 'id', $$'n', n$$),
    ('read_timestamptz', 'value', $$to_char(date, 'YYYY-MM-DD')$$), ('read_datetime', 'value', $$'2024-01-02'$$),
    ('read_datetime', 'format', $$'yyyy-dd-mm'$$), ('read_number', 'value', 'numeric::text'),
    ('read_integer', 'value', 'int8::text'), ('read_boolean', 'value', 'bool::text'),
    ('read_array', 'value', $$'[1, "a"]'$$), ('read_zipcode', 'value', $$'02134'$$),
    ('gap_dates', 'next_at', 'at + 2'), ('gap_dates', 'last_at', 'at + 2'), ('gap_dates', 'row_number', 'n'),
    ('gap_dates', 'row_count', '5'), ('gap_dates', 'start', $$'2023-12-31'$$), ('gap_dates', 'stop', 'NULL'),
    ('empty_periods', 'next_at', 'at + 2'), ('empty_periods', 'last_at', 'at + 2'), ('empty_periods', 'row_number', 'n'),
    ('empty_periods', 'row_count', '5'), ('empty_periods', 'start', $$'2023-12-31'$$), ('empty_periods', 'stop', 'NULL'),
    ('%\_back', 'back', $$'1 day'$$),
    ('period_start', 'at', NULL), ('period_end', 'at', NULL), ('period_average', 'first_at', 'at'),
    ('period_average', 'last_at', 'at'), ('period_average', 'start', 'at - 1'), ('period_average', 'stop', 'at + 2'),
    ('%', 'labels', $$'c', 'n', n$$), ('text\_to\_%', 'value', $$'13/01/2024 10:30 +02:00'$$),
    ('text\_to\_%', 'format', $$'DD/MM/YYYY OF'$$), ('text_to_date', 'value', $$'13/01/2024'$$), ('text_to_date', 'format', $$'DD/MM/YYYY'$$),
    ('text_to_numeric', 'value', $$'1.234,5'$$), ('text_to_numeric', 'format', $$','$$),
    ('text_to_bigint', 'value', $$'1,234'$$), ('text_to_bigint', 'format', $$'.'$$), ('text_to_boolean', 'value', 'bool::text'),
    ('%', 'pattern', $$'DD Mon YYYY'$$), ('%', 'markers', $$'{?}'$$),
    ('is_misfit_number', 'value', 'numeric::text'), ('is_misfit_number', 'format', $$'.'$$),
    ('is_misfit_date', 'value', $$'13/01/2024'$$), ('is_misfit_date', 'format', $$'DD/MM/YYYY'$$), ('%', 'whole', 'true'),
    ('%', 'file', $$'a;"b;c"'$$), ('%', 'delimiter', $$';'$$), ('%', 'quote', $$'"'$$), ('%', 'escape', $$'\'$$),
    ('check_pivot', 'value', 'NULL'), ('read_object', 'value', $$'{"a": 1}'$$),
    ('%', 'most', '2'), ('%', 'quote', $$'"'$$), ('%', 'closer', $$''$$), ('%', 'texts', 'ARRAY[text]'),
    ('array%', 'items', $$'[1, "a"]'$$), ('array%', 'others', $$'["1"]'$$), ('array%', 'names', $$'["k"]'$$),
    ('array_range', 'start', '0'), ('array_range', 'stop', 'n'), ('array_range', 'step', '2'),
    ('safe_power', 'b', '2'), ('date_difference', 'stop', $$'2024-04-01'$$),
    ('asof_value', 'is_source', 'n % 2 = 0'), ('asof_value', 'id', 'n'), ('%', 'direction', $$'nearest'$$),
    ('%', 'exact', 'false'), ('%', 'tolerance', $$interval '2 days'$$),
    -- Steps
    ('%', 'other', $$'SELECT id, date, visits AS seen FROM stored.kpi'$$), ('%', 'columns', $$'seen, date as seen_on'$$),
    ('%', 'source', $$'stored.kpi'$$), ('%', 'id', $$'id'$$), ('%', 'date', $$'date'$$),
    ('%', 'kpis', $$'revenue'$$), ('%', 'pct', 'true'), ('%', 'digits', '1'), ('%', 'compute', $$'sum(visits)'$$),
    ('%', 'partition_by', $$'id'$$), ('%', 'order_by', $$'visits'$$), ('%', 'frame', $$'rows 1 preceding'$$),
    ('%', 'ties', $$'date desc'$$), ('order_by', 'keys', $$'revenue'$$), ('%', 'condition', $$'visits > 5'$$),
    ('fill_gaps', 'source', $$'SELECT * FROM stored.kpi WHERE id = ''south'''$$),
    ('fill_gaps', 'start', $$'2024-01-30'$$), ('fill_gaps', 'stop', $$'2024-02-02'$$), ('%', 'fill', $$'visits = 0'$$),
    ('%', 'origin', $$'sunday'$$), ('%', 'suffix', $$'_x'$$), ('%', 'empty', 'true'),
    ('resample', 'compute', $$'sum(visits) as visits'$$), ('resample', 'start', $$'2024-01-30'$$), ('resample', 'stop', $$'2024-02-02'$$),
    ('%', 'script', $$'window value: PREV(visits, 1) order: revenue'$$), ('%', 'cells', 'true'),
    ('%', 'datasets', $$'{"more": "stored.kpi"}'$$), ('%', 'mismatched', $$'null'$$),
    ('%', 'name', $$'v'$$), ('%', 'query', $$'SELECT 1'$$), ('%', 'materialized', 'true'), ('%', 'replace', 'true'),
    ('typed', 'source', $$'stored.kpi_text'$$), ('%', 'types', $$'visits numeric'$$), ('%', 'blanks', $$'?'$$),
    ('widen_bound', 'distance', $$'-2 days'$$), ('maintained_state', 'name', $$'kept.deltas'$$), ('refresh', 'name', $$'kept.deltas'$$),
    ('%', 'invoker', 'false'), ('%', 'relation', $$'stored.guarded'$$), ('unqualified_relation', 'query', $$'TABLE t'$$);

WITH functions AS (
    SELECT * FROM pg_proc WHERE pronamespace = 'wrangle'::regnamespace AND 'internal'::regtype <> ALL (proargtypes::oid[])
          AND prorettype <> ALL ('{trigger, event_trigger}'::regtype[])
), parameters AS (
    SELECT f.oid, p.position, p.name, typname,
           -- session_id needs one of its optional arguments.
           p.position <= pronargs - pronargdefaults OR p.name = 'max_gap' AS is_required,
           coalesce((SELECT expression FROM arguments WHERE proname LIKE function_like AND parameter = p.name
                     ORDER BY function_like <> proname, function_like = '%' LIMIT 1),
                    CASE WHEN typname LIKE 'any%' THEN 'mood' ELSE quote_ident(typname) END)
           -- A bare literal would pick the overload for text.
           || CASE typname WHEN 'regclass' THEN '::regclass' ELSE '' END AS expression
    FROM functions f, unnest(proargtypes::oid[], proargnames) WITH ORDINALITY AS p (type, name, position), pg_type t
    WHERE t.oid = p.type
), calls AS (
    SELECT oid, min(typname) FILTER (WHERE position = 1) AS first_type, bool_or(name = 'source') AS is_step,
           string_agg(expression, ', ' ORDER BY position) FILTER (WHERE is_required) AS shortest,
           string_agg(expression, ', ' ORDER BY position) AS positional,
           string_agg(format('%I => %s', name, expression), ', ' ORDER BY position DESC) AS named
    FROM parameters GROUP BY oid
)
SELECT format('CREATE VIEW %I AS SELECT %s', format('%s(%s)/%s', proname, first_type, pronargs),
              format(CASE WHEN is_step THEN '%s' ELSE 'n, %s FROM samples' END, items))
-- A view's column cannot be a record, so it takes one field of maintained_state.
FROM functions LEFT JOIN calls USING (oid), LATERAL (
    SELECT string_agg(format(CASE prorettype WHEN 'record'::regtype THEN '(wrangle.%I(%s)).query %s AS %s%s'
                                             ELSE 'wrangle.%I(%s) %s AS %s%s' END, proname, arguments,
                             CASE WHEN prokind IN ('w', 'a') THEN 'OVER (ORDER BY n)' END,
                             way, CASE WHEN is_step THEN '_query' END), ', ') AS items
    FROM (VALUES ('shortest', shortest), ('positional', positional),
                 ('named', CASE WHEN provariadic = 0 AND prokind <> 'a' THEN named ELSE positional END)) ways (way, arguments)
) select_list \gexec
