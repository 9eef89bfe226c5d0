-- An error shows a value only to someone who could read it from its table.
CREATE SCHEMA security_errors;
SET search_path = security_errors;
SET DateStyle = ISO;
\pset tuples_only on
\pset format unaligned
CREATE ROLE regress_analyst;
GRANT USAGE ON SCHEMA security_errors TO PUBLIC;

CREATE TABLE pay (id text, date date, day text, amount int, figure text);
INSERT INTO pay VALUES ('open', '2024-01-01', '2024-01-01', 1, '1'), ('open', '2024-01-02', '2024-01-02', 2, '2');

-- Each view fails on the secret rows, and then filters them out.
CREATE TABLE views AS
SELECT wrangle.create_view(name, format('SELECT s::text FROM (%s OFFSET 0) s WHERE s::text LIKE ''%%open%%''', query)) AS view
FROM (VALUES
    ('repeated', wrangle.delta_kpi('pay')),
    ('one_period', wrangle.delta_kpi('pay', grain => 'day')),
    ('text_date', wrangle.delta_kpi('pay', date => 'day')),
    ('text_kpi', wrangle.delta_kpi('pay', kpis => 'figure')),
    ('text_key', wrangle.partition('pay', 'rank()', order_by => 'day')),
    ('guarded_key', wrangle.partition('SELECT *, random() FROM (SELECT id, day || '''' AS day FROM pay) s', 'rank()', order_by => 'day')),
    ('grid', wrangle.fill_gaps('SELECT id, date::timestamp FROM pay', grain => 'second', stop => '2024-01-02')),
    ('recipe_type', wrangle.recipe('pay', 'settype col: figure type: Integer')),
    ('recipe_key', wrangle.recipe('pay', 'window value: PREV(amount, 1) order: day')),
    ('falling', 'SELECT id, wrangle.rolling_sum_by(amount, date, ''1 day'') OVER (ORDER BY amount) FROM pay'),
    ('checked', 'SELECT id, wrangle.delta_checked(amount, date) OVER (ORDER BY date) FROM pay'),
    ('period', 'SELECT id, wrangle.prev_period(amount, date, ''day'') OVER (ORDER BY date) FROM pay'),
    ('option', 'SELECT id, wrangle.ewma(1, amount) OVER (PARTITION BY amount) FROM pay WHERE amount <> 2')
) queries (name, query);
INSERT INTO pay VALUES ('secret', '1999-09-09', '9/9/99', 3, 'secret'), ('secret', '1999-09-09', '9/9/99', 4, 'secret');
SELECT wrangle.create_view('figures', wrangle.recipe('pay', 'settype col: figure type: Integer'));
GRANT SELECT ON ALL TABLES IN SCHEMA security_errors TO regress_analyst;
REVOKE SELECT ON pay FROM regress_analyst;
CREATE FUNCTION errors() RETURNS SETOF text LANGUAGE sql AS $$
    SELECT split_part(test.error_of('TABLE ' || view), E'\n', 1) FROM views $$;

SELECT errors();
SET ROLE regress_analyst;
SELECT errors();

-- On a connection's first query, in a WITH that writes, and in a worker
\connect
SET search_path = security_errors;
SET DateStyle = ISO;
SET ROLE regress_analyst;
TABLE recipe_type;
\set VERBOSITY terse
CREATE TEMP TABLE loot (s text);
WITH copied AS (INSERT INTO loot TABLE repeated RETURNING *) SELECT 1;
BEGIN;
SELECT count(set_config(name, 'on', true)) FROM pg_settings WHERE name IN ('force_parallel_mode', 'debug_parallel_query');
SELECT test.plan_has('TABLE figures', 'Single Copy');
TABLE figures;
ROLLBACK;

-- A step still reads an argument that comes from such a view.
RESET ROLE;
CREATE VIEW last_day AS SELECT max(date)::text AS day FROM pay;
GRANT SELECT ON last_day TO regress_analyst;
SET ROLE regress_analyst;
SELECT wrangle.fill_gaps('pay', stop => day) LIKE '%2024-01-02%' FROM last_day;
RESET ROLE;

-- Some columns or some rows are not enough, but the whole table is.
CREATE VIEW shown AS SELECT count(*) FILTER (WHERE error NOT LIKE '%<hidden>%') || ' of ' || count(*) FROM errors() error;
GRANT SELECT ON shown TO regress_analyst;
GRANT SELECT (amount) ON pay TO regress_analyst;
SET ROLE regress_analyst;
TABLE shown;
RESET ROLE;
GRANT SELECT ON pay TO regress_analyst;
SET ROLE regress_analyst;
TABLE shown;
RESET ROLE;
ALTER TABLE pay ENABLE ROW LEVEL SECURITY;
CREATE POLICY open ON pay USING (id = 'open');
SET ROLE regress_analyst;
TABLE shown;

-- Rows that row security has let through are the reader's own.
SELECT wrangle.read_number(id, 'id') FROM pay;
RESET ROLE;

SET client_min_messages = warning;
DROP TABLE loot;
DROP SCHEMA security_errors CASCADE;
DROP ROLE regress_analyst;
