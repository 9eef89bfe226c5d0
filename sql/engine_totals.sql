-- Aggregates over whole partitions, computed by hash and compared with core.
CREATE SCHEMA engine_totals;
SET search_path = engine_totals;
LOAD 'wrangle';
SET jit = off;
CREATE TABLE t AS
SELECT n AS id, nullif(n % 5, 0) AS few, test.pick(n, 1, 4000) AS many, CASE WHEN n < 8000 THEN 0 ELSE n END AS late,
       nullif(test.pick(n, 2, 200) - 100, 5) AS v, test.pick(n, 3, 900) / 4.0::float8 AS x,
       round(test.pick(n, 4, 50), n % 3) AS equal_numbers, test.pick(n, 5, 50) * 10::numeric ^ (n % 2 * 40) AS price,
       nullif(left(md5((n % 40)::text), n % 20), 'c') AS word, md5((n % 3000)::text)::uuid AS uuid,
       (n % 3 || repeat(' ', n % 2))::bpchar AS padded, n % 50 * interval '1 hour' AS span
FROM generate_series(1, 12000) n;
ANALYZE t;
CREATE SEQUENCE counter;

\pset format unaligned
\pset tuples_only on

CREATE TABLE shapes (query text);
COPY shapes FROM STDIN;
SELECT id, sum(v) OVER (), count(*) OVER (), avg(x) OVER (), max(word) OVER () FROM t
SELECT count(*) OVER () FROM t
SELECT id, sum(v) OVER (), avg(v) OVER () FROM t WHERE abs(id) <> id
SELECT id, few, v::float8 / sum(v) OVER w, avg(price) OVER w, stddev(v) OVER w, min(x) OVER w FROM t WINDOW w AS (PARTITION BY few)
SELECT id, word, sum(price) OVER w, max(word) OVER w, wrangle.last(word, id) OVER w FROM t WINDOW w AS (PARTITION BY many)
SELECT id, sum(v) OVER (PARTITION BY id), sum(v) OVER (PARTITION BY late) FROM t
SELECT id, word, count(*) OVER (PARTITION BY word), sum(v) OVER (PARTITION BY uuid), count(v) OVER () FROM t
SELECT equal_numbers, padded, x * sign(v), count(*) OVER (PARTITION BY equal_numbers, padded), count(*) OVER (PARTITION BY x * sign(v)) FROM t
SELECT id, sum(v) OVER (PARTITION BY few, word), max(v) OVER (PARTITION BY word, few), count(*) OVER (PARTITION BY span) FROM t
SELECT id, sum(100 / v) FILTER (WHERE v <> 0) OVER w, count(*) FILTER (WHERE v > 0) OVER w, count(1) OVER w FROM t WINDOW w AS (PARTITION BY many)
SELECT id, sum(v::money) OVER w, bit_or(v) OVER w FROM t WINDOW w AS (PARTITION BY many)
SELECT id, sum(v) OVER (PARTITION BY few ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING), sum(v) OVER (RANGE CURRENT ROW) FROM t
SELECT id, sum(v) OVER (PARTITION BY few), rank() OVER (PARTITION BY many ORDER BY v), sum(v) OVER (PARTITION BY many), sum(v) OVER () FROM t
SELECT * FROM (SELECT id, count(*) OVER (PARTITION BY many) AS n FROM t) c WHERE n <= 2
SELECT * FROM (SELECT id, x, avg(x) OVER (PARTITION BY word) AS mean FROM t) c WHERE x > 1.5 * mean
SELECT many, few, count(*)::float8 / sum(count(*)) OVER () FROM t GROUP BY many, few
SELECT k, (SELECT sum(s) FROM (SELECT sum(v + k) OVER (PARTITION BY many) AS s FROM t) w) FROM generate_series(1, 3) k
SELECT id, sum(v) OVER (PARTITION BY many) FROM t ORDER BY 2, 1 LIMIT 5
\.
SELECT query, test.compare_plans(query, 'WrangleTotals') FROM shapes;

-- Floats round in any order, but all rows of a partition get the same sum.
SET wrangle.engine = 'all';
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
EXPLAIN (COSTS OFF) SELECT max(s) - min(s) FROM (SELECT sum(sqrt(id)) OVER () AS s FROM t) w;
SELECT max(s) - min(s) FROM (SELECT sum(sqrt(id)) OVER () AS s FROM t) w;

-- A volatile input runs once, even if the groups turn out to be too many.
SET work_mem = '64kB';
EXPLAIN (COSTS OFF) SELECT sum(n) OVER (PARTITION BY n) FROM (SELECT nextval('counter') AS n FROM t) v;
SELECT sum(s) = 12000 * 12001 / 2 FROM (SELECT sum(n) OVER (PARTITION BY n) AS s FROM (SELECT nextval('counter') AS n FROM t) v) w;
SELECT currval('counter');

-- EXPLAIN names the field of an anonymous record that passes through.
RESET work_mem;
CREATE FUNCTION pair(n int, OUT half int, OUT twice int) LANGUAGE plpgsql IMMUTABLE
    AS 'BEGIN half := n / 2; twice := n * 2; END';
CREATE FUNCTION top_of_plan(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    plan jsonb;
BEGIN
    EXECUTE 'EXPLAIN (VERBOSE, FORMAT JSON) ' || query INTO plan;
    RETURN concat(plan #>> '{0,Plan,Custom Plan Provider}', ' ', substring(plan #>> '{0,Plan,Output,0}' FROM '\w+$'));
END $$;
SELECT top_of_plan('SELECT (p).twice, count(*) OVER (PARTITION BY few) FROM (SELECT few, pair(id) AS p FROM t OFFSET 0) s');
SELECT top_of_plan('SELECT (p).twice, count(*) FROM (SELECT pair(id) AS p FROM t OFFSET 0) s GROUP BY p');

RESET ALL;
SET client_min_messages = warning;
DROP SCHEMA engine_totals CASCADE;
