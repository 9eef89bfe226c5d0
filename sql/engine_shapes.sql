-- Queries of many shapes, each compared with core's answer under three plans.
CREATE SCHEMA engine_shapes;
SET search_path = engine_shapes;
SET jit = off;
CREATE TABLE t AS
SELECT n AS id, n % 20 AS g, n % 7 AS h, test.pick(n, 1, 1000) AS v, 'n' || n % 300 AS s, n % 97 / 4.0 AS x
FROM generate_series(1, 1500) n ORDER BY hashint4(n);
CREATE TABLE u AS SELECT n AS g, n % 3 AS k FROM generate_series(0, 24) n;

-- Partitions whose columns differ in order, and a parent with a late column
CREATE TABLE p (LIKE t) PARTITION BY RANGE (g);
CREATE TABLE p1 PARTITION OF p FOR VALUES FROM (0) TO (10);
CREATE TABLE p2 (x numeric, s text, dropped int, v int, h int, g int, id int);
ALTER TABLE p2 DROP dropped;
ALTER TABLE p ATTACH PARTITION p2 FOR VALUES FROM (10) TO (20);
INSERT INTO p SELECT * FROM t;
CREATE INDEX ON p (g, id);
CREATE TABLE ix AS SELECT * FROM t;
CREATE UNIQUE INDEX ON ix (id);
ALTER TABLE ix ADD added text DEFAULT 'default';
CREATE TABLE child (extra int) INHERITS (ix);
ANALYZE t, u, p, ix, child;

CREATE VIEW d AS SELECT id, g, h, v, wrangle.delta(v) OVER (PARTITION BY g ORDER BY id) AS d FROM t;
CREATE FUNCTION restricted(n int) RETURNS int STABLE PARALLEL RESTRICTED LANGUAGE plpgsql AS 'BEGIN RETURN n; END';
CREATE FUNCTION vol(n int) RETURNS int VOLATILE PARALLEL SAFE LANGUAGE plpgsql AS 'BEGIN RETURN n; END';
CREATE FUNCTION inl(k int) RETURNS TABLE (id int, d int8) STABLE PARALLEL SAFE LANGUAGE sql
    AS 'SELECT id, wrangle.delta(v, k) OVER (PARTITION BY g ORDER BY id) FROM t';
CREATE DOMAIN pos AS int NOT NULL CHECK (VALUE >= 0);

-- After "=>" come expressions over the result z, whose values must arrive in
-- the same order as from core.  They leave out what the ORDER BY leaves tied.
-- "core" marks a fallback: core runs one of the windows, or the whole query.
-- "sometimes core" marks one that depends on the costs or the server's version.
CREATE TABLE shapes (query text, sorted_by text, mark text, answer text);
COPY shapes (query) FROM STDIN;
SELECT g, h, grouping(g, h), sum(v), wrangle.delta(sum(v)) OVER (ORDER BY grouping(g, h), g, h) FROM t GROUP BY CUBE(g, h)
SELECT g+h, lag((g+h)*2) OVER (ORDER BY g+h, h), wrangle.prev_value((g+h)*2) OVER (ORDER BY g+h, h) FROM t GROUP BY ROLLUP(g+h, h)
SELECT g+h, wrangle.prev_value((g+h)*2) OVER (ORDER BY g+h, h, grouping(g+h, h)) FROM t GROUP BY GROUPING SETS((g+h), (h), ())
SELECT a, b, wrangle.prev_value(b+1) OVER (ORDER BY a, b) FROM (SELECT g a, 5 b FROM t) q GROUP BY GROUPING SETS((a, b), (a), (b))
SELECT 1 a, g, wrangle.prev_value(1) OVER (ORDER BY g), count(*) OVER (PARTITION BY 1) FROM t GROUP BY ROLLUP(1, g) -- sometimes core
SELECT g+1, g, wrangle.prev_value(g+1) OVER (ORDER BY g+1, g) FROM t GROUP BY GROUPING SETS ((g+1), (g))
SELECT g, wrangle.prev_value(g+1) OVER (ORDER BY g, h), sum(g+1) OVER (ORDER BY h, g) FROM t GROUP BY ROLLUP (g, h)
SELECT id, g, h FROM t GROUP BY ROLLUP(id, g, h) ORDER BY h+1, g, id => h, g, id
SELECT id, c, wrangle.prev_value(c) OVER (ORDER BY id) FROM t LEFT JOIN (SELECT g, 5 c FROM u WHERE k=1) q USING(g)
SELECT id, c, 5, wrangle.prev_value(5) OVER (ORDER BY id), sum(coalesce(c, 1)) OVER (PARTITION BY c) FROM t FULL JOIN (SELECT g, coalesce(k, 3) c FROM u WHERE k=1 AND g<20) q USING(g)
SELECT DISTINCT g, sum(v) OVER (PARTITION BY g) FROM t
SELECT DISTINCT g, sum(v) OVER (PARTITION BY g) FROM t ORDER BY 2, 1 => sum, g
SELECT DISTINCT ON (h) h, id, wrangle.delta(v) OVER w FROM t ORDER BY h, id => h, id
SELECT DISTINCT wrangle.prev(h) OVER w FROM t
SELECT DISTINCT restricted(g), sum(v) OVER (PARTITION BY g) FROM t
SELECT id, vol(v), wrangle.delta(v) OVER w d FROM t ORDER BY d, id => d, id
SELECT id, restricted(v), wrangle.delta(v) OVER w d FROM t ORDER BY d, id LIMIT 2000 => d, id
SELECT id, restricted((wrangle.prev(v) OVER w).value) FROM t
SELECT id, vol((wrangle.prev(v) OVER w).value) FROM t ORDER BY h, id => id
SELECT id, wrangle.delta(restricted(v)) OVER w FROM t
SELECT id, wrangle.delta(v) OVER (PARTITION BY restricted(g) ORDER BY id) FROM t
SELECT id, wrangle.delta(v) OVER (PARTITION BY vol(g) ORDER BY vol(id)), sum(v) OVER (PARTITION BY vol(h)) FROM t
SELECT id, generate_series(1, 2), wrangle.delta(v) OVER w FROM t ORDER BY h => id % 7
SELECT id, generate_series(1, 2) q, sum(v) OVER (PARTITION BY g) FROM t ORDER BY q, id => q, id
SELECT id, sum(v) OVER (PARTITION BY generate_series(1, 2)) FROM t
SELECT id, generate_series(1, h) FROM t ORDER BY v, id => id -- sometimes core
SELECT id, (SELECT max(k) FROM u WHERE u.g<t.h), wrangle.delta(v) OVER w FROM t
SELECT id, wrangle.delta(v+(SELECT max(k) FROM u)) OVER w FROM t
SELECT id, wrangle.delta(v, (SELECT max(k) FROM u)) OVER w FROM t
SELECT id, wrangle.prev_value(v IN (SELECT g FROM u)) OVER w FROM t
SELECT id, wrangle.prev_value(EXISTS (SELECT FROM u WHERE u.g=t.v)) OVER w, rank() OVER (ORDER BY EXISTS (SELECT FROM u WHERE u.g=t.v)) FROM t
SELECT id, wrangle.prev_value(EXISTS (SELECT FROM u WHERE u.g=t.v)) OVER (PARTITION BY h ORDER BY id), sum(v) OVER (PARTITION BY g) FROM t
SELECT id, count(*) FILTER (WHERE EXISTS (SELECT FROM u WHERE u.g=t.v)) OVER w FROM t
SELECT id, wrangle.delta(v) OVER w IN (SELECT g FROM u) FROM t
SELECT id, (wrangle.prev(v) OVER w).value > ANY (SELECT g FROM u WHERE k=h) FROM t
SELECT id, CASE wrangle.delta(h) OVER w WHEN 1 THEN 'a' WHEN -1 THEN s END FROM t
SELECT id, (wrangle.prev(s) OVER w).*, wrangle.prev(s) OVER w, (wrangle.prev(s) OVER w).value COLLATE "C" FROM t
SELECT id, wrangle.prev_value(v::pos) OVER w, lag(v::pos) OVER w FROM t
SELECT id, wrangle.prev_value(row(v, s)) OVER w::text, wrangle.prev(row(v, s)) OVER w FROM t
SELECT id, sum(v) OVER (PARTITION BY row(g, h)), rank() OVER (PARTITION BY ARRAY[g] ORDER BY t) FROM t
SELECT id, sum(v) OVER (PARTITION BY x), sum(v) OVER (PARTITION BY x::float8, s) FROM t
SELECT id, sum(v) OVER (PARTITION BY g, g ORDER BY g, id, id DESC) FROM t
SELECT id, sum(v) OVER (PARTITION BY g ORDER BY g DESC), rank() OVER (PARTITION BY g, h ORDER BY h) FROM t WHERE g=3
SELECT id, sum(v) OVER (PARTITION BY g, h), rank() OVER (PARTITION BY h, g ORDER BY v) FROM t WHERE g=h
SELECT id, sum(v) OVER (PARTITION BY g ORDER BY h), rank() OVER (ORDER BY g DESC, h) FROM t
SELECT id, sum(v) OVER (PARTITION BY g ORDER BY g DESC NULLS LAST, h) FROM t
SELECT id, wrangle.delta(v) OVER w FROM t WHERE false
SELECT wrangle.delta(1) OVER (), count(*) OVER ()
SELECT id, wrangle.delta(v) OVER w FROM t WHERE now() IS NOT NULL
SELECT id, wrangle.delta(v) OVER w FROM p
SELECT id, wrangle.delta(v) OVER w, tableoid::regclass, p FROM p WHERE g>12
SELECT id, wrangle.delta(v) OVER w FROM p WHERE g>(SELECT 12)
SELECT g, id, wrangle.delta(sum(v)) OVER w FROM p GROUP BY g, id
SELECT g, id, sum(v) FROM p GROUP BY g, id ORDER BY 3, 2 => sum, id -- sometimes core
SELECT id, added, lag(added) OVER w FROM ix
SELECT id, added, lag(ix) OVER w FROM ONLY ix
SELECT id, s FROM ONLY ix ORDER BY id, s => id -- sometimes core
SELECT id+1, s||'x' FROM ONLY ix ORDER BY id => z -- core
SELECT id+1, vol(v) FROM ONLY ix ORDER BY id => z -- core
SELECT * FROM d a JOIN d b USING (id)
SELECT * FROM d a FULL JOIN d b ON a.id=b.id+5
SELECT * FROM d a WHERE id IN (SELECT d FROM d b)
SELECT * FROM d a WHERE NOT EXISTS (SELECT FROM d b WHERE b.d=a.id)
SELECT * FROM u WHERE g NOT IN (SELECT coalesce(d, 0) FROM d b)
SELECT * FROM u LEFT JOIN (SELECT h, sum(d) FROM d b GROUP BY h) q ON q.h<u.k
SELECT * FROM u, LATERAL (SELECT sum(d) FROM d b WHERE b.h=u.k) q
SELECT * FROM u, LATERAL (SELECT id, u.k+rank() OVER w, wrangle.delta(u.k) OVER w FROM t WHERE h=1) q WHERE k<2 AND u.g<4
SELECT * FROM u, LATERAL (SELECT id, rank() OVER (PARTITION BY u.k ORDER BY v*u.k) FROM t WHERE h=1) q WHERE u.g<4
SELECT * FROM u, LATERAL (SELECT * FROM (SELECT id, rank() OVER w r FROM t) a WHERE r<=u.k OFFSET 0) q WHERE u.g<4
SELECT d FROM d a UNION ALL SELECT d FROM d b UNION ALL SELECT g FROM u
SELECT d FROM d a UNION SELECT d+1 FROM d b
SELECT wrangle.delta(v) OVER w FROM t EXCEPT SELECT wrangle.delta(h) OVER w FROM t
SELECT wrangle.delta(v) OVER w FROM t UNION SELECT wrangle.delta(h) OVER w FROM t
SELECT rank() OVER (PARTITION BY g ORDER BY v), g FROM t INTERSECT SELECT h, g FROM t
(SELECT v FROM t ORDER BY v) UNION (SELECT h FROM t ORDER BY s) -- sometimes core
SELECT wrangle.delta(v) OVER w FROM t UNION ALL SELECT wrangle.delta(h) OVER w FROM t ORDER BY 1 => delta
SELECT id, wrangle.delta(d) OVER (PARTITION BY h ORDER BY id) FROM d a
SELECT id, wrangle.delta(d) OVER (ORDER BY id) FROM d a
SELECT * FROM d a ORDER BY d, id => d, id
SELECT * FROM d a ORDER BY d, id OFFSET 100 LIMIT 1000 => d, id
SELECT * FROM d a ORDER BY h FETCH FIRST 1000 ROWS WITH TIES => h
SELECT id FROM t ORDER BY h FETCH FIRST 1000 ROWS WITH TIES => id % 7 -- sometimes core
SELECT FROM t ORDER BY v -- sometimes core
SELECT 1 FROM d a -- core
WITH c AS MATERIALIZED (TABLE d) SELECT * FROM c a JOIN c b USING (id)
SELECT * FROM inl(2)
SELECT * FROM u, inl(k+1) WHERE u.g<3
SELECT * FROM (SELECT id, row_number() OVER w r, rank() OVER (PARTITION BY h ORDER BY v) q, sum(v) OVER (PARTITION BY s) FROM t) a WHERE r<=3 AND q<200
SELECT * FROM (SELECT id, row_number() OVER w r, row_number() OVER w r2, sum(v) OVER () FROM t) a WHERE r=3
SELECT id FROM (SELECT id, row_number() OVER w r FROM t) a WHERE 3>r
SELECT id FROM (SELECT id, count(*) OVER (PARTITION BY g ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) r FROM t) a WHERE r>140
SELECT id FROM (SELECT id, count(v) OVER (PARTITION BY s) r, sum(v) OVER (ORDER BY id) q FROM t) a WHERE r=10
SELECT * FROM (SELECT id, row_number() OVER w r FROM t) a WHERE r<(SELECT max(k) FROM u)
SELECT * FROM (SELECT id, row_number() OVER w r FROM t) a WHERE r<restricted(3)
SELECT * FROM (SELECT id, count((SELECT v)) OVER w r FROM t) a WHERE r<3
SELECT * FROM (SELECT id, ntile(5) OVER w r, percent_rank() OVER w pr FROM t) a WHERE r<3 AND pr<0.1
SELECT * FROM (SELECT id, row_number() OVER (ORDER BY id) r, sum(v) OVER (PARTITION BY g) FROM t) a WHERE r<30 -- sometimes core
SELECT * FROM (SELECT g, rank() OVER (ORDER BY sum(v)) r FROM t GROUP BY g HAVING count(*)>1) a WHERE r<3
SELECT * FROM (SELECT DISTINCT g, dense_rank() OVER (PARTITION BY g ORDER BY h) r FROM t) a WHERE r<3
SELECT max(v), wrangle.delta(max(v)) OVER () FROM t
SELECT (SELECT wrangle.prev_value(sum(t.v)) OVER (ORDER BY g) FROM u ORDER BY g DESC LIMIT 1) FROM t
SELECT id, wrangle.delta(v) OVER w FROM t TABLESAMPLE BERNOULLI(50) REPEATABLE(1)
SELECT id, sum(v) OVER (PARTITION BY s COLLATE "POSIX" ORDER BY s DESC), min(s) OVER (PARTITION BY g) FROM t
SELECT id, sum(v) OVER (PARTITION BY s::varchar ORDER BY s::name, h::oid::regclass, h::text::"char") FROM t
SELECT id, sum(v) OVER (PARTITION BY v::bit(3) ORDER BY v::money) FROM t
SELECT id, lag(NULL::int) OVER w, lag('a'::text, 0) OVER w, lead(v, -1, 7) OVER w, lag(v, 1, 0.5) OVER w, count(NULL) OVER w, count('x') OVER w FROM t
\.
UPDATE shapes SET query = split_part(query, ' -- ', 1), mark = split_part(query, ' -- ', 2);
UPDATE shapes SET query = replace(split_part(query, ' => ', 1), 'OVER w', 'OVER (PARTITION BY g ORDER BY id)'),
                  sorted_by = split_part(query, ' => ', 2);

-- A digest of the rows in any order, and of the sort keys as they arrive
CREATE FUNCTION answer(query text, sorted_by text, OUT answer text) LANGUAGE plpgsql AS $$
DECLARE
    rows text[];
    keys text[];
BEGIN
    EXECUTE 'EXPLAIN (VERBOSE) ' || query;
    EXECUTE format('SELECT array_agg(z::text), array_agg(ROW(%s)::text) FROM (%s) z', sorted_by, query)
        INTO rows, keys;
    answer := md5(concat(ARRAY(SELECT unnest(rows) ORDER BY 1), keys));
END $$;
SELECT answer('SELECT id FROM t ORDER BY id', 'id') <> answer('SELECT id FROM t ORDER BY -id', 'id') AS sees_order;

CREATE FUNCTION falls_back(query text) RETURNS boolean
    RETURN test.plan_has(query, 'WindowAgg') OR NOT test.plan_has(query, 'Wrangle');
CREATE VIEW outcome AS
SELECT count(*) AS queries, string_agg(query, E'\n') FILTER (WHERE answer(query, sorted_by) <> answer) AS wrong,
       string_agg(query, E'\n') FILTER (WHERE mark = '' AND falls_back(query)) AS unmarked_fallbacks
FROM shapes;

SET wrangle.engine = off;
UPDATE shapes SET answer = answer(query, sorted_by);
SET wrangle.engine = 'all';
TABLE outcome;
SELECT query AS needlessly_marked FROM shapes WHERE mark = 'core' AND NOT falls_back(query);

-- Parallel plans, which the leader runs alone: that spares starting the workers.
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
SET min_parallel_index_scan_size = 0;
SET max_parallel_workers = 0;
SET enable_partitionwise_aggregate = on;
TABLE outcome;
RESET parallel_tuple_cost;
SET work_mem = '64kB';
SET enable_hashjoin = off;
SET enable_hashagg = off;
SET enable_material = off;
TABLE outcome;
RESET ALL;
SET search_path = engine_shapes;
SET wrangle.engine = 'all';

-- Grouping sets make a constant NULL.
SELECT 1 AS one, sum(count(*)) OVER () FROM u GROUP BY ROLLUP (1) ORDER BY 1;

-- A cursor over a sort can go backward without SCROLL, as in core.
BEGIN;
DECLARE limited CURSOR FOR SELECT id FROM t ORDER BY -id LIMIT 1400;
SET LOCAL cursor_tuple_fraction = 1;
DECLARE whole CURSOR FOR SELECT id FROM t ORDER BY -id;
MOVE 3 IN limited;
MOVE 3 IN whole;
FETCH PRIOR FROM limited;
FETCH PRIOR FROM whole;
COMMIT;

-- Where core would sort in workers, so does the engine.
CREATE TABLE ordered AS SELECT n AS id, repeat('x', 50) AS pad FROM generate_series(1, 20000) n;
ANALYZE ordered;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0.001;
SET min_parallel_table_scan_size = 0;
SET max_parallel_workers_per_gather = 1;
SELECT test.plan_has('SELECT * FROM ordered ORDER BY -id', 'WrangleRuns') AS engine;

SET client_min_messages = warning;
DROP SCHEMA engine_shapes CASCADE;
