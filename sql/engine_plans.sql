-- When the engine is chosen, and what EXPLAIN shows of it.
CREATE SCHEMA engine_plans;
CREATE TABLE engine_plans.sales AS
SELECT n AS id, n % 50 AS shop, date '2024-01-01' + n / 50 AS day,
       test.pick(n, 1, 1000) AS amount, md5(n::text) AS note
FROM generate_series(1, 20000) n ORDER BY hashint4(n);
VACUUM ANALYZE engine_plans.sales;

-- A connection's first query gets the engine, by a function or by the marker.
\c
EXPLAIN (COSTS OFF)
SELECT wrangle.delta(amount) OVER (PARTITION BY shop ORDER BY day DESC NULLS LAST) FROM engine_plans.sales;
\c
EXPLAIN (COSTS OFF)
SELECT * FROM engine_plans.sales WHERE wrangle.use_engine() ORDER BY amount, note COLLATE "C" NULLS FIRST;
SET search_path = engine_plans;

-- Plain SQL is taken only under "all", whatever ran before, and nothing under "off".
\set plain 'SELECT lag(amount) OVER (PARTITION BY shop ORDER BY day) FROM sales'
SELECT test.plan_has(:'plain', 'Wrangle') AS under_auto;
SET wrangle.engine = off;
SELECT test.plan_has('SELECT wrangle.delta(amount) OVER (ORDER BY id) FROM sales', 'Wrangle') AS under_off;
SET wrangle.engine = 'all';
SELECT test.plan_has(:'plain', 'WrangleWindow') AS under_all;

-- Windows share a sort where one's keys are a prefix of another's.
EXPLAIN (COSTS OFF)
SELECT sum(amount) OVER (PARTITION BY shop), rank() OVER (PARTITION BY shop ORDER BY day),
       row_number() OVER (PARTITION BY shop ORDER BY day, id), count(*) OVER (PARTITION BY day)
FROM sales;

-- The node's order serves an ORDER BY, and it applies a filter on a rank.
EXPLAIN (COSTS OFF)
SELECT * FROM (SELECT id, rank() OVER (PARTITION BY shop ORDER BY amount) AS place
               FROM sales ORDER BY shop, amount) s
WHERE place <= 3;

-- Ordered input is not sorted again.
CREATE TABLE stored_in_order AS SELECT * FROM sales ORDER BY shop, day;
CREATE INDEX ON stored_in_order (shop, day);
VACUUM ANALYZE stored_in_order;
EXPLAIN (COSTS OFF)
SELECT wrangle.delta(day) OVER (PARTITION BY shop ORDER BY day) FROM stored_in_order;

-- Core keeps what it does better.
SELECT test.plan_has(query, 'Wrangle') AS engine, query FROM (VALUES
    ('SELECT * FROM sales ORDER BY amount'),
    ('SELECT * FROM sales ORDER BY amount LIMIT 10'),
    ('SELECT * FROM (SELECT * FROM sales ORDER BY amount) s LIMIT 10'),
    ('SELECT * FROM sales WHERE id < 100 ORDER BY amount'),
    ('SELECT * FROM sales ORDER BY note USING ~<~'),
    ('SELECT * FROM stored_in_order ORDER BY shop, day')) v(query);

-- What it cannot run exactly goes to core, with the reason.
CREATE FUNCTION declined(query text) RETURNS boolean LANGUAGE sql
    SET client_min_messages = debug1 RETURN NOT test.plan_has(query, CASE WHEN query ~ 'OVER' THEN 'WrangleWindow' ELSE 'Wrangle' END);
SELECT declined('SELECT wrangle.delta(random()) OVER (ORDER BY id) FROM sales');
SELECT declined('SELECT random() AS a, random() AS b FROM sales ORDER BY a, b');
SELECT declined('SELECT * FROM sales ORDER BY amount FOR UPDATE');
SELECT declined('SELECT id FROM sales UNION SELECT amount FROM sales ORDER BY 1 DESC');
SELECT declined('SELECT * FROM (SELECT row_number() OVER (ORDER BY shop) n FROM stored_in_order) s WHERE n < 5');

-- EXPLAIN ANALYZE reports memory and spill, and the node stays near work_mem.
CREATE FUNCTION usage(query text, memory text, OUT within_bounds boolean, OUT spilled boolean)
LANGUAGE plpgsql AS $$
DECLARE
    node jsonb;
BEGIN
    PERFORM set_config('work_mem', memory, true);
    EXECUTE 'EXPLAIN (ANALYZE, FORMAT JSON) ' || query INTO node;
    node := node -> 0 -> 'Plan';
    -- The sort and the rows that wait for results each get work_mem, as in core.
    within_bounds := (node ->> 'Peak Memory')::int * 1024.0 / pg_size_bytes(memory) BETWEEN 0.01 AND 2.5;
    spilled := (node ->> 'Spilled')::int > 0;
END $$;
SELECT memory, usage.*, query
FROM (VALUES ('SELECT note, lag(amount) OVER (PARTITION BY shop ORDER BY day) FROM sales'),
             ('SELECT note, sum(amount) OVER () FROM sales'),
             ('SELECT * FROM sales ORDER BY amount')) v(query),
     unnest('{64kB, 16MB}'::text[]) memory, usage(query, memory);

-- Parallel plans: workers take whole partitions, or feed one merge.
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
SET max_parallel_workers_per_gather = 2;
EXPLAIN (COSTS OFF)
SELECT sum(change) FROM (SELECT wrangle.delta(amount) OVER (PARTITION BY shop ORDER BY day) AS change FROM sales) s;
EXPLAIN (COSTS OFF) SELECT * FROM sales ORDER BY amount;

SET client_min_messages = warning;
DROP SCHEMA engine_plans CASCADE;
