-- One of everything that a user can store, in schema "stored".  What can be
-- listed from the catalog is, so that a new function or cell cannot be missed.
CREATE EXTENSION wrangle;
CREATE SCHEMA stored;
SET search_path = stored;
SET TimeZone = 'UTC';
\ir observe.sql

-- A column named for each type.  Row 3 is blank, and January 4 is absent.
CREATE TYPE mood AS ENUM ('low', 'fair', 'high');
CREATE TABLE samples AS
SELECT n, date '2023-12-31' + (n + n / 4)::int AS at, v > 2 AS bool, v::int2 AS int2, v AS int4,
       v * 1000000000000000001 AS int8, (v / 4.0)::float8 AS float8, (v / 8.0)::float4 AS float4,
       v * 1.10 AS numeric, v::money AS money, repeat('é"\,', v) AS text, date '2024-02-27' + v AS date,
       time '10:00' + v * interval '1 s' AS time, timestamp '2024-03-01' + v * interval '25 h' AS timestamp,
       timestamptz '2024-03-01' + v * interval '25 h' AS timestamptz, v * interval '1 mon -2 h' AS interval,
       md5(v::text)::uuid AS uuid, to_jsonb(v) AS jsonb, chr(96 + v)::"char" AS char,
       (enum_range(NULL::mood))[v % 3 + 1] AS mood
FROM unnest('{1, 4, NULL, 2, 7}'::int[]) WITH ORDINALITY AS u (v, n);
ALTER TABLE samples ADD record wrangle.cell_int4 DEFAULT (1, false);

CREATE TABLE kpi (id text, date date, revenue numeric(10, 2), visits int, PRIMARY KEY (id, date));
INSERT INTO kpi VALUES
    ('north', '2024-01-31', 100, 10), ('north', '2024-02-29', 120.5, 10), ('north', '2024-04-30', 90, NULL),
    ('south', '2024-01-31', 80, 5), ('south', '2024-02-01', 60, 7);
CREATE TABLE kpi_text AS SELECT id, date::text, revenue::text, visits::text FROM kpi;
CREATE TABLE kpi_parts (id text, at timestamptz, revenue float8) PARTITION BY LIST (id);
CREATE TABLE kpi_north PARTITION OF kpi_parts FOR VALUES IN ('north');
CREATE TABLE kpi_south PARTITION OF kpi_parts DEFAULT;
INSERT INTO kpi_parts SELECT id, date + time '23:30', revenue FROM kpi;

CREATE TABLE guarded AS TABLE kpi;
ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;

-- Every cell type, in its three states: a table, with arrays and an index
SELECT format('CREATE TABLE cells AS SELECT n, %s FROM samples WINDOW w AS (ORDER BY n)',
              string_agg(format('wrangle.prev(%I) OVER w AS %I', substr(typname, 6), typname), ', ' ORDER BY typname)),
       format('CREATE TABLE cell_arrays AS SELECT %s FROM cells',
              string_agg(format('array_agg(%I ORDER BY n) AS %1$I', typname), ', ' ORDER BY typname)),
       format('CREATE INDEX ON cells (%s)', string_agg(quote_ident(typname), ', ' ORDER BY typname))
FROM pg_type WHERE typnamespace = 'wrangle'::regnamespace AND typname LIKE 'cell\_%' \gexec
CREATE DOMAIN present AS wrangle.cell_numeric CHECK (NOT wrangle.is_missing(VALUE));
CREATE TABLE cell_uses (
    cell wrangle.cell_text,
    is_missing boolean GENERATED ALWAYS AS (wrangle.is_missing(cell)) STORED,
    amount present DEFAULT (1.50, false));
CREATE INDEX ON cell_uses (((cell).value)) WHERE NOT wrangle.is_missing(cell);
INSERT INTO cell_uses SELECT cell_text FROM cells;

\ir maintained.sql
\ir signatures.sql

-- Every step, as a view and as a materialized view
SELECT wrangle.create_view(kind || name, query, kind = 'materialized_')
FROM unnest('{view_, materialized_}'::text[]) AS kind, (VALUES
    ('delta_kpi', wrangle.delta_kpi('kpi', pct => true, digits => 1)),
    ('delta_kpi_text', wrangle.delta_kpi('kpi_text', kpis => 'revenue', grain => 'month')),
    ('delta_kpi_zone', wrangle.delta_kpi('kpi_parts', date => 'at', grain => 'day', time_zone => 'Asia/Tokyo')),
    ('partition', wrangle.partition('kpi', 'sum(revenue) as revenue, count(*) filter (where visits > 5), avg(visits),
        min(visits), max(visits), row_number(), rank(), dense_rank(), percent_rank(), cum_dist(), ntile(2),
        prev(visits, k => 2)', 'id', 'visits desc', 'rows 1 preceding')),
    ('partition_text', wrangle.partition('kpi_text', 'next(revenue), rolling_max(revenue, 1)', order_by => 'date')),
    ('partition_parts', wrangle.partition('kpi_parts', 'row_number()', order_by => 'at')),
    ('typed', wrangle.typed('kpi_text', blanks => '?')),
    ('order_by', wrangle.order_by('kpi_text', 'visits desc nulls first')),
    ('keep', wrangle.keep(wrangle.delta_kpi('kpi'), $$nullif(id, 'a\b') = 'north' and date > '2024-02-01'$$)),
    ('fill_gaps', wrangle.fill_gaps('kpi', grain => 'month', stop => '2024-04-01', fill => 'revenue = 0')),
    ('fill_gaps_neighbours', wrangle.fill_gaps('kpi', grain => '2 weeks', origin => 'sunday', fill => 'revenue = linear(), visits = next()')),
    ('asof_join', wrangle.asof_join('kpi', 'kpi_parts', date => 'date = at', columns => 'revenue as before', tolerance => '1 month')),
    ('asof_join_text', wrangle.asof_join('kpi_text', 'TABLE kpi_text', columns => 'visits as next', direction => 'forward', exact => false)),
    ('resample', wrangle.resample('kpi_parts', 'last(revenue), time_avg(revenue), increase(revenue), sum(revenue) / count(*) as mean',
                                  date => 'at', grain => '10 days', fill => $$last = previous('20 days')$$, time_zone => 'Asia/Tokyo')),
    ('delta_kpi_back', wrangle.delta_kpi('kpi', grain => 'month', back => '2 months', pct => true, suffix => '_2')),
    ('partition_expression', wrangle.partition('kpi', 'visits / sum(visits) over (rows 1 preceding) as share', 'id', 'date')),
    ('fill_gaps_text', wrangle.fill_gaps('kpi_text', NULL, grain => 'month', start => '2023-12-01', stop => '2024-05-01')),
    ('fill_gaps_zone', wrangle.fill_gaps('kpi_parts', date => 'at', grain => 'month', time_zone => 'Asia/Tokyo')),
    ('recipe', wrangle.recipe('kpi_text', $$
        settype col: revenue type: Float
        settype col: visits type: Integer
        settype col: date type: Datetime
        window value: PREV(revenue, 1), ROLLINGAVERAGE(visits, 1, 0), FILL(visits) group: id order: date
        derive value: IF(ISMISSING(window), 0, revenue / window) as: 'ratio'
        derive value: DATEDIF(date, DATEADD(date, 1, month), day) as: 'days'
        sort order: -revenue$$)),
    ('recipe_pivot', wrangle.recipe('kpi', 'pivot col: id value: SUM(revenue) group: date')),
    ('recipe_cells', wrangle.recipe('kpi', 'window value: NEXT(visits, 1) group: id order: date', cells => true))
) AS steps (name, query);
SELECT wrangle.create_view('view_guarded', wrangle.delta_kpi('guarded'));
CREATE VIEW options AS SELECT reloptions FROM pg_class WHERE relname = 'view_guarded';
CREATE UNIQUE INDEX ON materialized_delta_kpi (id, date);

-- Enough rows to spill, and to share among workers
CREATE VIEW large AS
SELECT sum(change * n) AS changes, sum(median) AS medians, sum(place * n) AS places
FROM (SELECT n, wrangle.delta(hashint4(n)) OVER w AS change, wrangle.rolling_median(hashint4(n), 8) OVER w AS median,
             rank() OVER (ORDER BY hashint4(n)) AS place
      FROM generate_series(1, 20000) n WINDOW w AS (PARTITION BY n % 7 ORDER BY n)) s;

-- Privileges on the extension's own functions are stored, too.
REVOKE EXECUTE ON FUNCTION wrangle.streak FROM PUBLIC;
CREATE VIEW privileges AS SELECT has_function_privilege('public', 'wrangle.streak(anyelement)', 'execute');

INSERT INTO audit.recorded SELECT * FROM audit.observe();

-- A view that gives nothing would compare equal for the wrong reason.  Only
-- the overloads for "record", which exist to refuse a cell, raise an error.
DO $$
DECLARE
    wrong text := (
        SELECT string_agg(concat_ws(': ', name, calls, rows), E'\n') FROM audit.recorded
        WHERE rows IS NULL OR regexp_replace(rows, '\(\d,|[(), ]', '', 'g') = '' OR (rows LIKE '%error %') <> (name LIKE '%(record%'));
    unused text := (
        SELECT string_agg(oid::regprocedure::text, E'\n') FROM pg_proc
        WHERE pronamespace = 'wrangle'::regnamespace AND 'internal'::regtype <> ALL (proargtypes::oid[])
          AND prorettype <> ALL ('{trigger, event_trigger}'::regtype[])
          AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_rewrite'::regclass
                          AND refclassid = pg_proc.tableoid AND refobjid = pg_proc.oid));
BEGIN
    ASSERT wrong IS NULL, E'views without a result:\n' || wrong;
    ASSERT unused IS NULL, E'functions that no view calls:\n' || unused;
END $$;
