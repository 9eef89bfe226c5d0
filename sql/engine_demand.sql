-- The engine does no work that could fail, or that is costly, for rows that
-- core never reaches.  Nor does it run its input more often than core.
LOAD 'wrangle';
CREATE SCHEMA engine_demand;
SET search_path = engine_demand;
\pset format unaligned
\pset tuples_only on
CREATE TABLE r1 AS SELECT n, n % 100 AS g, (n <> 4000)::int AS d FROM generate_series(1, 5000) n;
CREATE TABLE r2 AS SELECT n, hashint4(n) AS k FROM generate_series(1, 20000) n;
CREATE INDEX ON r2 (n);
CREATE TABLE few AS SELECT generate_series(1, 3) AS n;
ANALYZE r1, r2, few;

-- The plan's window and sort nodes, from the top down
CREATE FUNCTION nodes(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    line text;
    found text;
BEGIN
    FOR line IN EXECUTE 'EXPLAIN (VERBOSE, COSTS OFF) ' || query LOOP
        found := concat_ws(' ', found, substring(line FROM 'Wrangle(?:Window|Sort)|WindowAgg|Merge Join|Sort$'));
    END LOOP;
    RETURN found;
END $$;

CREATE FUNCTION as_core(query text) RETURNS text LANGUAGE plpgsql SET wrangle.engine = off AS $$
DECLARE
    core CONSTANT text := test.rows_of(query);
BEGIN
    SET LOCAL wrangle.engine = 'all';
    RETURN concat(CASE WHEN test.rows_of(query) = core THEN left(core, 30) ELSE 'DIFFERS' END, ': ', nodes(query));
END $$;

CREATE VIEW failing AS SELECT n, sum(100 / d) OVER (ORDER BY n) AS total FROM r1;

-- Where something above may stop, a call that can fail is paced or left to core.
SELECT as_core('SELECT sum(x) OVER (ORDER BY n) FROM (SELECT n, (1 - d) * 1e308::float8 AS x FROM r1 UNION ALL
    SELECT 4001, 1e308) s ORDER BY n LIMIT 3999');
SELECT as_core('SELECT * FROM failing LIMIT 3999');
SELECT as_core('SELECT sum(100 / d) OVER (ORDER BY n) FROM r1 ORDER BY n LIMIT 3');
SELECT as_core('SELECT wrangle.delta(100 / d) OVER (ORDER BY n) FROM r1 ORDER BY n LIMIT 3');
SELECT as_core('SELECT count(*) FILTER (WHERE 1 / d > 0) OVER w, lag(n) OVER w FROM r1 WINDOW w AS (ORDER BY n) LIMIT 3');
SELECT as_core('SELECT sum(100 / d) OVER w, wrangle.next_value(n + g, 2) OVER w FROM r1 WINDOW w AS (ORDER BY n) LIMIT 3998');
SELECT as_core('SELECT * FROM failing ORDER BY n LIMIT 3');
SELECT as_core('SELECT * FROM failing WHERE total > 200 LIMIT (SELECT 2)');
SELECT as_core('SELECT * FROM (TABLE failing UNION ALL TABLE failing) u LIMIT 2');
SELECT as_core('WITH c AS MATERIALIZED (TABLE failing) SELECT * FROM c LIMIT 2');
SELECT as_core('SELECT EXISTS (SELECT FROM failing WHERE total > 200)');
SELECT as_core('SELECT n FROM few WHERE EXISTS (SELECT FROM failing WHERE total > few.n)');
SELECT as_core('SELECT * FROM (SELECT total, rank() OVER (ORDER BY n) AS place FROM failing) s WHERE place < 3');
SET enable_hashjoin = off;
SET enable_nestloop = off;
SELECT as_core('SELECT sum(total) FROM failing JOIN few USING (n)');
RESET enable_hashjoin;
RESET enable_nestloop;

-- A filter on a rank ends the scan, or skips the rest of each partition.
SELECT as_core('SELECT * FROM (SELECT sum(100 / d) OVER w, row_number() OVER w AS place
    FROM r1 WINDOW w AS (ORDER BY n)) s WHERE place <= 3');
SELECT as_core('SELECT * FROM (SELECT sum(100 / d) OVER (ORDER BY n ROWS 1 PRECEDING), row_number() OVER (ORDER BY n) AS place
    FROM r1) s WHERE place <= 3');
SELECT as_core('SELECT sum(total) FROM (SELECT sum(100 / d) OVER w AS total, rank() OVER w AS place
    FROM r1 WINDOW w AS (PARTITION BY g ORDER BY n)) s WHERE place <= 3');

-- Ordered input is not read past the last row needed.
SELECT as_core('SELECT row_number() OVER (ORDER BY n) FROM r2 WHERE 1 / (n - 4000) < 1 ORDER BY n LIMIT 3900');
SELECT as_core('SELECT row_number() OVER () FROM r2 WHERE 1 / (n - 4000) < 1 LIMIT 3900');

-- The engine keeps what cannot fail, and whatever is read to its end.
SELECT as_core('SELECT sum(d) OVER (ORDER BY n) FROM r1 ORDER BY n LIMIT 3');
SELECT as_core('SELECT row_number() OVER (ORDER BY n) FROM r2 WHERE n > 5 ORDER BY n LIMIT 3');
SELECT as_core('SELECT sum(n * 2) OVER (ORDER BY n) FROM r1 ORDER BY 1 DESC LIMIT 2');
SELECT as_core('SELECT sum(n * 2) OVER () FROM r1 LIMIT 2');
SELECT as_core('SELECT max(x) FROM (SELECT sum(n * 2) OVER (ORDER BY n) AS x FROM r1) s LIMIT 1');
SELECT as_core('SELECT max(x) FROM (SELECT n, sum(n * 2) OVER (ORDER BY n) AS x FROM r1) s LEFT JOIN few USING (n)');
SELECT as_core('SELECT max(x) FROM (SELECT g, sum(n * 2) OVER (ORDER BY n) AS x FROM r1) s JOIN few ON g = few.n');

-- A costly argument is computed as often as in core.
CREATE SEQUENCE calls;
CREATE FUNCTION costly(n int) RETURNS int IMMUTABLE LANGUAGE plpgsql
    AS $$ BEGIN PERFORM nextval('engine_demand.calls'); RETURN n; END $$;
SET wrangle.engine = 'all';
SELECT sum(costly(n)) OVER (ORDER BY k) > 0 FROM r2 ORDER BY k LIMIT 2;
SELECT currval('calls');

-- Cursors
BEGIN;
DECLARE early CURSOR FOR TABLE failing;
FETCH 2 FROM early;
CREATE VIEW sorted AS SELECT * FROM r1 WHERE wrangle.use_engine() ORDER BY g DESC, n;
SELECT nodes('DECLARE c CURSOR FOR SELECT * FROM sorted ORDER BY g DESC, n');
SET LOCAL work_mem = '64kB';
DECLARE both_ways CURSOR FOR SELECT n FROM sorted ORDER BY g DESC, n;
FETCH 2 FROM both_ways;
FETCH PRIOR FROM both_ways;
FETCH 2 FROM both_ways;
FETCH LAST FROM both_ways;
FETCH BACKWARD 2 FROM both_ways;
FETCH ABSOLUTE 2 FROM both_ways;
MOVE ALL IN both_ways;
FETCH PRIOR FROM both_ways;
MOVE BACKWARD ALL IN both_ways;
FETCH NEXT FROM both_ways;
COMMIT;

-- A small LIMIT over a sorted view gets core's top-N sort.
SELECT nodes('SELECT * FROM sorted ORDER BY g DESC, n LIMIT 10');
SELECT nodes('SELECT * FROM sorted ORDER BY g DESC, n LIMIT 4000');

-- A rescan with no changed parameter sees the same rows, and reads no input.
SET enable_material = off;
\set rescanned 'SELECT count(*), count(DISTINCT (n, place)) FROM generate_series(1, 5) LEFT JOIN (SELECT n, row_number() OVER (ORDER BY random() + costly(n) * 0) AS place FROM r1) s ON true'
SELECT test.engine_runs(:'rescanned'), setval('calls', 1);
:rescanned;
SELECT currval('calls') - 1;
RESET enable_material;

-- A wide argument is computed after the sort, so it needs no temporary files.
CREATE TABLE r3 AS SELECT n, repeat(md5(n::text), 3000) AS doc FROM generate_series(1, 300) n;
SET temp_file_limit = 0;
SELECT as_core('SELECT sum(c) FROM (SELECT count(doc || ''x'') OVER (ORDER BY -n) AS c FROM r3) s');
RESET temp_file_limit;

-- A call that must stay with core stays alone.
SET client_min_messages = debug1;
SELECT nodes('SELECT lag(n) OVER w, sum(random()) OVER w, rank() OVER (ORDER BY g) FROM r1 WINDOW w AS (ORDER BY n)');
RESET client_min_messages;
CREATE FUNCTION same(n int) RETURNS int VOLATILE LANGUAGE plpgsql AS 'BEGIN RETURN n; END';
SELECT as_core('SELECT lag(n) OVER w + sum(same(n)) OVER w, rank() OVER (ORDER BY g) FROM r1 WINDOW w AS (ORDER BY n)');
SELECT as_core('SELECT * FROM (SELECT n, sum(same(n)) OVER (PARTITION BY g ORDER BY n), rank() OVER (PARTITION BY d ORDER BY n) AS place
    FROM r1) s WHERE place < 3');

-- A branch of a UNION ALL may number its columns in its own way.
SELECT as_core('SELECT * FROM (SELECT 1 AS a, 2 AS b, n, c FROM (SELECT n, lag(d) OVER (ORDER BY n) AS c FROM r1 ORDER BY n) s
    UNION ALL SELECT 3, 4, 5, 6) u');
-- A sublink that is planned late is no subquery in FROM.
SELECT as_core('SELECT * FROM (VALUES (1), (2)) v (k) LEFT JOIN LATERAL (
    SELECT (SELECT rank() OVER (ORDER BY n) FROM r1 WHERE n > k ORDER BY n LIMIT 1) AS c) s ON k = 1,
    LATERAL (SELECT c OFFSET 0) t (a), ((SELECT 1 OFFSET 0) UNION ALL (SELECT 2 OFFSET 0)) u (b)');

-- EXPLAIN can print a field of an anonymous record, in a key or in an argument.
SELECT nodes(query) ~ 'Wrangle' FROM unnest(ARRAY[
    'SELECT max((k).x) OVER (ORDER BY (k).n) FROM %s', 'SELECT (k).n, sum((k).x), rank() OVER (ORDER BY (k).n) FROM %s GROUP BY 1']) form,
    format(form, '(SELECT n, information_schema._pg_expandarray(ARRAY[g]) AS k FROM r1 OFFSET 0) s') query;

-- EXPLAIN shows a call as it was written.
EXPLAIN (VERBOSE, COSTS OFF) SELECT count(*) FILTER (WHERE d = 0) OVER (ORDER BY n) FROM r1;

SET client_min_messages = warning;
DROP SCHEMA engine_demand CASCADE;
