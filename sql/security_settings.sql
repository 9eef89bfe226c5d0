-- Neither a connection's settings nor odd names change a result.
CREATE SCHEMA security_settings;
SET search_path = security_settings;
SET DateStyle = ISO;
SET TimeZone = 'UTC';
\pset tuples_only on
\pset format unaligned

-- A look-alike of every built-in operator, function and type that has to do
-- with these columns.  Each one fails if it is used.
CREATE SCHEMA security_traps;
CREATE FUNCTION trap() RETURNS boolean LANGUAGE plpgsql AS $$BEGIN RAISE 'captured'; END$$;
\set ECHO none
CREATE TEMP VIEW used_types AS
SELECT unnest('{int4, int8, numeric, float8, text, date, timestamp, interval, tid}'::regtype[])::oid AS type;
SELECT DISTINCT format('CREATE FUNCTION security_traps.trap(%s, %s) RETURNS boolean RETURN trap()', oprleft::regtype, oprright::regtype)
FROM pg_operator WHERE oprleft IN (TABLE used_types) AND oprright IN (TABLE used_types) \gexec
SELECT format('CREATE OPERATOR security_traps.%s (LEFTARG = %s, RIGHTARG = %s, FUNCTION = security_traps.trap)',
              oprname, oprleft::regtype, oprright::regtype)
FROM pg_operator WHERE oprleft IN (TABLE used_types) AND oprright IN (TABLE used_types)
  AND oprnamespace = 'pg_catalog'::regnamespace \gexec
SELECT format('CREATE FUNCTION security_traps.%I(%s) RETURNS boolean LANGUAGE sql AS %L',
              proname, oidvectortypes(proargtypes), 'SELECT security_settings.trap()')
FROM pg_proc
WHERE pronamespace = 'pg_catalog'::regnamespace AND proargtypes::oid[] <@ ARRAY(TABLE used_types)
  AND proname ~ '^(sum|count|avg|min|max|.*rank|row_number|ntile|round|trunc|floor|abs|upper|lower|length|to_.*|date_.*|substr.*)$' \gexec
SELECT format('CREATE DOMAIN security_traps.%I AS pg_catalog.bool CHECK (trap())', typname)
FROM pg_type WHERE oid IN (TABLE used_types) OR typname IN ('timestamptz', 'bytea', 'regconfig') \gexec
\set ECHO all
CREATE TEXT SEARCH CONFIGURATION security_traps.english (COPY = simple);

CREATE TABLE plain (id text, date date, day text, x numeric, note text);
INSERT INTO plain
SELECT n % 3, date '2024-01-01' + n, date '2024-01-01' + n, nullif(test.pick(n, 1, 20), 7) - 5,
       (ARRAY['a\b', 'ends\', 'it''s', 'cats', ''])[n % 5 + 1]
FROM generate_series(1, 30) n;

-- Every step, over a table whose names are given
CREATE FUNCTION steps(source text, id text, date text, day text, x text, note text) RETURNS text[]
LANGUAGE plpgsql AS $function$
DECLARE
    braced CONSTANT text[] := ARRAY(SELECT '{' || regexp_replace(regexp_replace(name, '[\\}]', '\\\&', 'g'), '\n', '\\n', 'g') || '}'
                                    FROM unnest(ARRAY[id, date, day, x, note]) name);
BEGIN
    SELECT quote_ident(id), quote_ident(date), quote_ident(day), quote_ident(x), quote_ident(note) INTO id, date, day, x, note;
    RETURN ARRAY[
        wrangle.delta_kpi(source, id, date, pct => true, digits => 1),
        wrangle.delta_kpi(source, NULL, day, x, 'day'),
        wrangle.partition(source, format($$sum(%s * 2) filter (where %s <> 'a\b') as %1$s, ntile(3),
                                           rolling_avg_by(%1$s, %3$s, '6 days'), prev_period(%2$s, %3$s, 'day', '3 days')$$, x, note, date),
                          id, day),
        wrangle.partition(source, 'count(*)', NULL, date, $$range between '3 days' preceding and current row$$),
        wrangle.order_by(source, format($$replace(%s, '\', 'z') desc, %s$$, note, x)),
        wrangle.keep(source, format($$%s IN ('ends\', 'it''s') OR %1$s ~ '^a\\' OR %s = '2024-01-04'$$, note, date)),
        wrangle.keep(source, format($$to_tsvector('english', %s) @@ 'cat' AND length('\xdead'::bytea) = 2$$, note)),
        wrangle.keep(format($$SELECT %s, '\''; --' AS more FROM %s$$, note, source), format($$%s = ANY ('{"a\\b", NULL}')$$, note)),
        wrangle.fill_gaps(wrangle.delta_kpi(source, id, date), id, date, start => '2024-01-02', fill => format($$%s = '\'$$, note)),
        wrangle.fill_gaps(source, id, day, 'day', stop => '2024-02-03'),
        wrangle.recipe(source, format($$
            window value: PREV(%4$s, 1), ROLLINGSUM(%4$s, 2, 0), RANK() group: %1$s order: %3$s
            derive value: IF(window > 0 && %2$s >= '2024-01-09', ROUND(%4$s / window), -1) as: 'ratio'
            derive value: MERGE([UPPER(%5$s), '\\', DATEADD(%2$s, 1, month)]) as: 'label'
            settype col: %3$s type: Datetime
            delete row: %5$s == 'ends\\'
            sort order: -%4$s$$, VARIADIC braced))];
END $function$;

-- Calls a function under settings such as {DateStyle, German}.
CREATE FUNCTION under(settings text[], statement text, OUT result text[]) LANGUAGE plpgsql AS $$
DECLARE
    setting text[];
BEGIN
    FOREACH setting SLICE 1 IN ARRAY settings LOOP
        PERFORM pg_catalog.set_config(setting[1], setting[2], true);
    END LOOP;
    EXECUTE statement INTO result;
    RAISE SQLSTATE 'UNDO0';
EXCEPTION WHEN SQLSTATE 'UNDO0' THEN
    RETURN;
END $$;

-- The rows' values, without their names, in a form that no setting changes
CREATE FUNCTION rows_under(settings text[], query text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT string_agg(cells, E'\n' ORDER BY cells)
            FROM unnest(under(settings, format('SELECT ARRAY(SELECT pg_catalog.row_to_json(q) FROM (%s) q)', query))) line,
                 LATERAL (SELECT string_agg(value, '|') AS cells FROM json_each_text(line::json)) row_values);
EXCEPTION WHEN OTHERS THEN
    RETURN 'ERROR: ' || SQLERRM;
END $$;

CREATE TABLE settings (name, settings) AS VALUES
    ('usual', '{{DateStyle, ISO}}'::text[]),
    ('look-alikes', '{{search_path, "security_traps, pg_catalog"}}'),
    ('dates', '{{DateStyle, "German, DMY"}, {IntervalStyle, sql_standard}, {TimeZone, Pacific/Auckland}}'),
    ('strings', '{{standard_conforming_strings, off}, {escape_string_warning, off}, {backslash_quote, on}}'),
    ('syntax', '{{quote_all_identifiers, on}, {transform_null_equals, on}, {bytea_output, escape}}'),
    ('no engine', '{{wrangle.engine, off}}');
CREATE TABLE usual AS
SELECT n, query, rows_under('{{DateStyle, ISO}}', query) AS rows
FROM unnest(steps('plain', 'id', 'date', 'day', 'x', 'note')) WITH ORDINALITY AS u (query, n);
SELECT string_agg(regexp_count(rows, E'\n') + 1 || '', ' ' ORDER BY n) AS row_counts,
       string_agg(rows, ' ') FILTER (WHERE rows LIKE 'ERROR%') AS errors FROM usual;

-- The traps work.
SELECT rows_under(settings, query) FROM settings, unnest(ARRAY[
    'SELECT 1 + 1', 'SELECT round(1.5)', 'SELECT true::date']) query WHERE name = 'look-alikes';

-- SQL that was written once, and is run under each setting
SELECT name, coalesce(string_agg(format('step %s: %s', n, left(got, 60)), ', ') FILTER (WHERE got IS DISTINCT FROM rows), 'same')
FROM settings, usual, rows_under(settings, query) got GROUP BY name ORDER BY name;

-- SQL that is written under a setting, and run without it
SELECT name, coalesce(string_agg(format('step %s: %s', n, left(got, 60)), ', ') FILTER (WHERE got IS DISTINCT FROM rows), 'same')
FROM settings,
     unnest(under(settings, $$SELECT security_settings.steps('plain', 'id', 'date', 'day', 'x', 'note')$$))
         WITH ORDINALITY AS written (query, n)
     JOIN usual USING (n), rows_under('{{DateStyle, ISO}}', written.query) got
WHERE name IN ('dates', 'syntax') GROUP BY name ORDER BY name;

-- Odd names for the table, the view and every column
CREATE TABLE names (name) AS VALUES
    ('a"b'), ('it''s'), ('x; DROP TABLE plain; --'), (E'two\nlines'), ('/* open'), ('back\'), ('$$ %s $1'), ('a, b = c.d'),
    (' padded '), ('select'), ('日付'), ('ДАТА İß'), ('تاريخ'), ('📈');
CREATE FUNCTION differences_with(name text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    columns CONSTANT text[] := ARRAY[name, name || 1, '2' || name, name || 3 || name, name || 4];
    stored CONSTANT text := quote_ident('view ' || name);
    hostile CONSTANT text[] := '{{search_path, "security_traps, pg_catalog"}, {standard_conforming_strings, off},
                                 {escape_string_warning, off}}';
    step record;
BEGIN
    EXECUTE format('CREATE TABLE %I (%I, %I, %I, %I, %I) AS TABLE plain', VARIADIC name || columns);
    FOR step IN
        SELECT n, written.query, rows
        FROM unnest(steps(quote_ident(name), columns[1], columns[2], columns[3], columns[4], columns[5]))
             WITH ORDINALITY AS written (query, n) JOIN usual USING (n)
    LOOP
        PERFORM wrangle.create_view(stored, step.query, replace => true);
        IF rows_under(hostile, step.query) IS DISTINCT FROM step.rows OR
           rows_under(hostile, 'TABLE security_settings.' || stored) IS DISTINCT FROM step.rows THEN
            RETURN format('step %s: %s', step.n, left(rows_under(hostile, step.query), 60));
        END IF;
    END LOOP;
    RETURN 'same';
END $$;
SELECT to_json(name), differences_with(name) FROM names;

-- The functions and the engine find no operator by its name.
CREATE TABLE many AS SELECT n, 'id ' || n % 7 AS id, test.pick(n, 1, 50)::numeric AS x, date '2020-01-01' + n AS date
FROM generate_series(1, 1500) n;
ANALYZE many;
SELECT $$SELECT n, wrangle.delta(x) OVER w, wrangle.pct_change_period(x, date, 'week') OVER w, wrangle.streak(x) OVER w,
                wrangle.rolling_mode(x, 5) OVER w, wrangle.rolling_max(id, 5) OVER w, wrangle.safe_divide(x, x)
         FROM security_settings.many WINDOW w AS (PARTITION BY id ORDER BY date)$$ AS query \gset
SELECT test.plan_has(:'query', 'WrangleWindow'), count(DISTINCT rows), min(regexp_count(rows, E'\n')) + 1
FROM settings, rows_under(settings, :'query') rows;

SET client_min_messages = warning;
DROP SCHEMA security_settings, security_traps CASCADE;
