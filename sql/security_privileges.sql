-- Privileges and row security, by every route into the executor
CREATE SCHEMA security_privileges;
SET search_path = security_privileges;
SET DateStyle = ISO;
SET jit = off;
\pset tuples_only on
\pset format unaligned
CREATE ROLE regress_north;
CREATE ROLE regress_south;
GRANT USAGE ON SCHEMA security_privileges TO PUBLIC;

-- The rows of "secret" would fail every check that wrangle makes.
CREATE TABLE pay (n int PRIMARY KEY, team text, id text, date date, day text, amount int, figure text);
INSERT INTO pay
SELECT n, CASE WHEN n % 3 = 0 THEN 'regress_south' ELSE 'regress_north' END, 'id ' || n % 10,
       date '2020-01-01' + n / 5, date '2020-01-01' + n / 5, test.pick(n, 1, 900), test.pick(n, 2, 900)
FROM generate_series(1, 3000) n;
INSERT INTO pay
SELECT -n, 'secret', (ARRAY['id 1', 'secret', NULL])[n % 3 + 1], (ARRAY[date '2020-01-03', NULL, '1999-09-09', 'infinity'])[n % 4 + 1],
       '9/9/99', -2147483648, 'secret'
FROM generate_series(1, 120) n;
CREATE TABLE north AS SELECT * FROM pay WHERE team = 'regress_north';
ALTER TABLE pay ENABLE ROW LEVEL SECURITY;
-- The policy is costly, so that the planner would rather test it last.
CREATE FUNCTION is_foreign(team text) RETURNS boolean
    STABLE PARALLEL SAFE COST 100 LANGUAGE plpgsql AS 'BEGIN RETURN team <> current_user; END';
CREATE POLICY own ON pay USING (NOT is_foreign(team));
CREATE VIEW behind_barrier WITH (security_barrier) AS SELECT * FROM pay WHERE NOT is_foreign(team);
CREATE VIEW as_invoker WITH (security_invoker) AS TABLE pay;
CREATE FUNCTION peek(value text) RETURNS boolean STABLE PARALLEL SAFE COST 0.0001 LANGUAGE plpgsql AS $$
BEGIN
    ASSERT value <> 'secret', 'saw a secret';
    RETURN true;
END $$;
GRANT SELECT ON ALL TABLES IN SCHEMA security_privileges TO PUBLIC;
ANALYZE pay, north;

-- Runs a query on core's nodes, on the engine, spilling and in parallel.
-- Returns a digest of its rows or its error, if they all agree.
CREATE FUNCTION outcome(query text) RETURNS text LANGUAGE plpgsql
SET wrangle.engine = off SET work_mem = '4MB' SET max_parallel_workers_per_gather = 0
SET parallel_setup_cost = 0 SET parallel_tuple_cost = 0 SET min_parallel_table_scan_size = 0
SET enable_gathermerge = off AS $$
DECLARE
    digest CONSTANT text := format('SELECT md5(string_agg(s::text, '','' ORDER BY s::text)) FROM (%s) s', query);
    route record;
    outcome text;
    outcomes text[];
BEGIN
    FOR route IN SELECT * FROM (VALUES ('off', '4MB', '0', NULL), ('all', '64kB', '0', 'Wrangle'),
                                       ('all', '4MB', '1', 'Gather')) routes (engine, memory, workers, node) LOOP
        PERFORM set_config('wrangle.engine', route.engine, true), set_config('work_mem', route.memory, true),
                set_config('max_parallel_workers_per_gather', route.workers, true);
        BEGIN
            EXECUTE digest INTO outcome;
            IF route.node IS NOT NULL AND NOT (test.plan_has(digest, route.node) AND test.plan_has(digest, 'Wrangle')) THEN
                RETURN 'the plan lacks the engine or ' || route.node;
            END IF;
        EXCEPTION WHEN OTHERS OR ASSERT_FAILURE THEN
            outcome := SQLERRM;
        END;
        outcomes := outcomes || outcome;
    END LOOP;
    RETURN CASE WHEN outcome = ALL (outcomes) THEN outcome ELSE 'routes differ: ' || outcomes::text END;
END $$;

CREATE FUNCTION queries(source text) RETURNS TABLE (name text, query text) BEGIN ATOMIC VALUES
    ('functions', format($$SELECT n, (wrangle.prev(figure) OVER w).value, wrangle.delta_checked(amount, date) OVER w,
                                  wrangle.rolling_median_by(amount, date, '9 days') OVER w, count(*) OVER (PARTITION BY id)
                           FROM %s WHERE peek(figure) WINDOW w AS (PARTITION BY id ORDER BY date)$$, source)),
    ('delta_kpi', wrangle.keep(wrangle.delta_kpi(source, date => 'day', kpis => 'figure', grain => 'day'), 'peek(id)')),
    ('partition', wrangle.partition(wrangle.keep(source, 'peek(figure)'), 'rank(), sum(amount)', 'id', 'day')),
    ('order_by', wrangle.order_by(source, 'figure::int, n')),
    ('fill_gaps', wrangle.fill_gaps(source)),
    ('recipe', wrangle.recipe(source, $$
        settype col: figure type: Integer
        keep row: figure > 10
        window value: PREV(figure, 1), ROLLINGSUM(amount, 2, 0) group: id order: day$$, ties => 'n'));
END;

-- Each gives what it would on a table of the reader's rows alone.
SET ROLE regress_north;
SELECT name, source, CASE WHEN got = wanted AND got ~ '^[0-9a-f]{32}$' THEN 'same' ELSE got END
FROM (SELECT name, outcome(query) AS wanted FROM queries('north') OFFSET 0) oracle
JOIN (SELECT name, source, outcome(query) AS got
      FROM unnest('{pay, behind_barrier, as_invoker}'::text[]) source, queries(source) OFFSET 0) guarded USING (name)
ORDER BY name, source;

-- The hidden rows do fail for someone who sees them.
RESET ROLE;
SELECT name, outcome(query) !~ '^[0-9a-f]{32}$' AS fails FROM queries('pay');

-- A stored step is security_invoker, and stays so when it is replaced.
SELECT wrangle.create_view('changes', wrangle.delta_kpi('pay', kpis => 'amount'));
GRANT SELECT ON changes TO PUBLIC;
SELECT wrangle.create_view('changes', wrangle.delta_kpi('pay', kpis => 'figure'), replace => true);

-- One cached plan serves each role its own rows.
PREPARE teams AS SELECT string_agg(DISTINCT team, ','), count(*) - count(delta_figure) FROM changes;
SET ROLE regress_north;
EXECUTE teams;
SET ROLE regress_south;
EXECUTE teams;
SET row_security = off;
SELECT DISTINCT outcome(query) FROM queries('pay');
RESET row_security;
RESET ROLE;
DEALLOCATE teams;

-- Table and column privileges.  A window's keys and a tie-break are reads, too.
REVOKE SELECT ON north FROM PUBLIC;
SET ROLE regress_north;
SELECT DISTINCT outcome(query) FROM queries('north');
RESET ROLE;
GRANT SELECT (id, date, amount) ON north TO regress_north;
SET ROLE regress_north;
SELECT DISTINCT outcome(query) FROM queries('north');
SELECT regexp_replace(outcome(query), '^[0-9a-f]{32}$', 'allowed') FROM unnest(ARRAY[
    'SELECT wrangle.delta(amount) OVER (PARTITION BY id ORDER BY date) FROM north',
    'SELECT wrangle.prev(figure) OVER (PARTITION BY id ORDER BY date) FROM north',
    'SELECT wrangle.delta(amount) OVER (PARTITION BY team ORDER BY date) FROM north',
    'SELECT wrangle.delta(amount) OVER (PARTITION BY id ORDER BY ctid) FROM north',
    'SELECT wrangle.prev_value(north) OVER (PARTITION BY id ORDER BY date) FROM north',
    wrangle.partition('SELECT id, date, amount FROM north', 'prev(amount)', 'id', 'date'),
    wrangle.recipe('SELECT id, date, amount FROM north', 'window value: PREV(amount, 1) group: id order: date'),
    wrangle.keep('SELECT id FROM north', 'id IN (SELECT figure FROM north)')]) query;

-- create_view lends nobody a right.
\set VERBOSITY terse
SELECT wrangle.create_view('mine', 'TABLE north');
SELECT wrangle.create_view('changes', 'SELECT 1', replace => true);
SELECT wrangle.create_view('pg_temp.mine', wrangle.delta_kpi('north'));
SELECT outcome('TABLE mine');
DROP VIEW mine;
RESET ROLE;
GRANT CREATE ON SCHEMA security_privileges TO regress_north;
SET ROLE regress_north;
SELECT wrangle.create_view('mine', wrangle.delta_kpi('north'), materialized => true);
SELECT wrangle.create_view('mine', wrangle.delta_kpi('pay'), materialized => true, invoker => false);
RESET ROLE;
-- A superuser who replaces it does not fill it with a superuser's rows.
SELECT wrangle.create_view('mine', wrangle.partition('pay', 'count(*)'), materialized => true, replace => true, invoker => false);
SELECT DISTINCT team, count FROM mine;

-- EXECUTE, also where the engine skips a cell or runs core's function itself
BEGIN;
REVOKE EXECUTE ON FUNCTION wrangle.prev(text, int), wrangle.check_period, wrangle.gap_dates, wrangle.read_integer,
    pg_catalog.rank(), pg_catalog.sum(int), wrangle.order_by FROM PUBLIC;
SET ROLE regress_north;
SELECT outcome(query) FROM unnest(ARRAY[
    'SELECT (wrangle.prev(figure) OVER (PARTITION BY id ORDER BY date)).value FROM pay',
    wrangle.partition('pay', 'rank()', 'id', 'date'),
    wrangle.partition('pay', 'sum(amount)', 'id'),
    wrangle.delta_kpi('pay', grain => 'day'),
    wrangle.fill_gaps('pay'),
    wrangle.recipe('pay', 'settype col: figure type: Integer'),
    $$SELECT wrangle.order_by('pay', 'id')$$]) query;
ROLLBACK;

-- A plan that was cached before the REVOKE
BEGIN;
PREPARE rise AS SELECT count(d) FROM (SELECT wrangle.delta(amount) OVER (ORDER BY n) d FROM pay) s;
SET ROLE regress_north;
EXECUTE rise;
SELECT test.plan_has('EXECUTE rise', 'WrangleWindow');
RESET ROLE;
REVOKE EXECUTE ON FUNCTION wrangle.delta(int, int) FROM PUBLIC;
SET ROLE regress_north;
EXECUTE rise;
ROLLBACK;

SET client_min_messages = warning;
DROP SCHEMA security_privileges CASCADE;
DROP ROLE regress_north, regress_south;
