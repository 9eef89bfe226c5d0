-- Plain aggregates, GROUP BY and DISTINCT on the engine, compared with core.
CREATE SCHEMA engine_groups;
SET search_path = engine_groups;
LOAD 'wrangle';
SET jit = off;
CREATE TYPE mood AS ENUM ('low', 'even', 'high');
CALL test.create_collation('any_case', 'und-u-ks-level2', false);

-- The floats are multiples of a quarter, so their sums are exact in any order.
CREATE TABLE t AS
SELECT n AS id, nullif(n % 7, 0) AS few, test.pick(n, 1, 2000) AS many, n / 3 AS run,
       nullif(test.pick(n, 2, 200) - 100, 5)::int2 AS i2, nullif(test.pick(n, 3, 2000000000), 5) AS i4,
       CASE WHEN n % 9 > 0 THEN hashint8extended(n, 4) END AS i8,
       (nullif(test.pick(n, 5, 100), 7) / 4.0)::float4 AS f4, (nullif(test.pick(n, 6, 900), 7) / 4.0 - 50)::float8 AS f8,
       round(nullif(test.pick(n, 7, 50), 7) * 123.45 - 2000, 2) AS price,
       round(test.pick(n, 8, 1000000) / 7.0 - 999, n % 25) AS scales,
       (test.pick(n, 9, 1000) - 500) * 10::numeric ^ (n % 90 - 45) AS huge,
       CASE n % 1400 WHEN 1 THEN 'NaN' WHEN 2 THEN 'Infinity' WHEN 3 THEN '-Infinity' ELSE n::numeric END AS odd,
       nullif(left(md5((n % 40)::text), n % 20), 'c') AS word, (n % 5 || repeat(' ', n % 3))::bpchar AS padded,
       md5((n % 900)::text)::uuid AS uuid, (enum_range(NULL::mood))[n % 4] AS mood,
       date '2024-01-01' + test.pick(n, 10, 400) AS day,
       timestamptz '2024-01-01 00:00Z' + test.pick(n, 11, 500) * interval '7 hours' AS at,
       test.pick(n, 12, 50) * interval '1 hour' AS span, nullif(n % 11, 0) > 2 AS flag
FROM generate_series(1, 4500) n;
ALTER TABLE t ADD PRIMARY KEY (id);

-- Equal keys that are stored plainly, compressed and out of line
CREATE TABLE toasted (id int, doc text);
INSERT INTO toasted SELECT n, CASE WHEN n % 100 = 0 THEN repeat(n % 3 || 'x', 1500) ELSE 'y' END FROM generate_series(1, 1500) n;
ALTER TABLE toasted ALTER doc SET STORAGE external;
INSERT INTO toasted SELECT id, doc || '' FROM toasted;
ANALYZE t, toasted;

CREATE FUNCTION count_nulls(seen int, value int) RETURNS int IMMUTABLE PARALLEL SAFE RETURN seen + (value IS NULL)::int;
CREATE AGGREGATE nulls(int) (SFUNC = count_nulls, STYPE = int, INITCOND = '0', COMBINEFUNC = int4pl, PARALLEL = safe);
CREATE AGGREGATE from_ten(float8) (SFUNC = float8pl, STYPE = float8, INITCOND = '10', PARALLEL = safe);
CREATE AGGREGATE appended(int) (SFUNC = array_append, STYPE = int[], INITCOND = '{}', PARALLEL = safe);

CREATE FUNCTION compare(query text) RETURNS text RETURN test.compare_plans(query, 'WrangleAggregate');

\pset format unaligned
\pset tuples_only on

-- Each kind of aggregate: over all rows, a few groups, many groups and no rows
CREATE TABLE calls (list text);
COPY calls FROM STDIN;
count(*), count(i2), count(word), count(1), regr_count(f8, f4)
sum(i2), avg(i2), sum(i4), avg(i4), sum(i8), avg(i8)
sum(price), avg(price), sum(scales), avg(scales), sum(huge), avg(huge), sum(odd), avg(odd)
var_pop(i2), stddev(i4), variance(i8), stddev_pop(price), var_samp(scales), stddev(huge), var_pop(odd)
sum(f4), sum(f8), avg(f4), avg(f8), sum(odd::float8), avg(odd::float8), (var_pop(odd::float8) * pi())::float4, sum(-0.0::float8 * 0 * id)
round(stddev(f8)::numeric, 7), round(var_pop(f4)::numeric, 7) > 40.1234, covar_pop(f8, odd) = 'NaN', corr(f8, f4) > 0.01234, regr_avgx(f8, f4)
min(i2), max(i4), min(i8), max(f4), min(f8), max(odd::float8), min(day), max(at), bool_and(flag), bool_or(flag), every(id > 1)
min(price), max(scales) + 0.0 * 1e-30, min(huge)::float8, max(odd), min(word), max(word || word), max(span)
wrangle.first(price, at), wrangle.last(price, at), wrangle.first(word || word, day), wrangle.last(f8, few), wrangle.last(id, word)
count(*) FILTER (WHERE flag), sum(100 / i2) FILTER (WHERE i2 <> 0), sum(i2), sum(i2) FILTER (WHERE flag), nulls(few) FILTER (WHERE flag)
sum(span), avg(span), sum(price::money), bit_xor(i4), max(mood), max(ARRAY[few, i2]), nulls(i2)
from_ten(f8), cardinality(appended(few) FILTER (WHERE id % 9 = 0)), length(string_agg(word, ',')), cardinality(array_agg(word)), json_array_length(json_agg(i2))
\.
SELECT list, compare(format('SELECT %s FROM t', list)),
       compare(format('SELECT few, %s FROM t GROUP BY few', list)),
       compare(format('SELECT many, %s FROM t GROUP BY many', list)),
       compare(format('SELECT %s FROM t WHERE abs(id) <> id', list))
FROM calls;

-- Each kind of key
SELECT keys, compare(format('SELECT min(id), count(*), sum(price) FROM t GROUP BY %s', keys))
FROM unnest(ARRAY['i2', 'i8', 'run', 'f4', 'f8 * sign(i2)', 'odd::float8', 'price', 'round(price, id % 3 + 2)', 'word', 'word::varchar(3)',
                  'word::bytea', 'padded', 'uuid', 'mood', 'day', 'at', 'span', 'flag', 'ARRAY[few]', 'few::bit(3)',
                  'few, word, flag', 'word || uuid', $$date_trunc('month', at), padded$$]) keys;
SELECT compare('SELECT min(id), count(*) FROM toasted GROUP BY doc'),
       compare('SELECT few, max(doc), wrangle.last(doc, id) FROM toasted JOIN t USING (id) GROUP BY few'),
       compare('SELECT min(id) FROM t GROUP BY (CASE WHEN flag THEN upper(word) ELSE word END) COLLATE any_case') !~ 'WRONG|core';

-- Shapes of query
CREATE TABLE shapes (query text);
COPY shapes FROM STDIN;
SELECT few, sum(price) / count(*) + few FROM t GROUP BY few HAVING max(id) % 2 = 0
SELECT many FROM t GROUP BY many HAVING 10 / (count(*) - 1) + 1 > 4 AND count(*) > 1
SELECT few FROM t GROUP BY few HAVING count(i2) > (SELECT 638 + count(*) FROM t u WHERE u.id = t.few)
SELECT sum(id) FROM t HAVING count(*) < 5
SELECT few + 1, (few + 1) * 2, sum(few + 1), 5 FROM t GROUP BY few + 1, 4
SELECT few, count(*) FROM t WHERE flag GROUP BY few, flag
SELECT a.id, a.word, a.price, count(*) FROM t a JOIN t b ON a.id = b.many GROUP BY a.id
SELECT c, sum(c), count(*) FROM t LEFT JOIN (SELECT id, 5 AS c FROM toasted) o USING (id) GROUP BY c
SELECT sum((SELECT o.id FROM t o WHERE o.id = t.many)), max(i2 + (SELECT 1)) FROM t
SELECT k, (SELECT sum(i2 * k) FROM t), (SELECT max(s) FROM (SELECT sum(i2 + k) AS s FROM t GROUP BY few) g) FROM generate_series(1, 3) k
SELECT DISTINCT few, word FROM t
SELECT DISTINCT few, sum(i2) OVER (PARTITION BY few) FROM t
SELECT DISTINCT count(*) FROM t GROUP BY many
SELECT few, day, sum(price) - lag(sum(price)) OVER (PARTITION BY few ORDER BY day DESC) FROM t GROUP BY day, few
SELECT count(*), max(n) FROM (SELECT count(*) AS n FROM (SELECT few, id - row_number() OVER (PARTITION BY few ORDER BY id) AS island FROM t) i GROUP BY few, island) g
SELECT sum(d), avg(d), max(d) FROM (SELECT wrangle.delta(price) OVER (PARTITION BY many ORDER BY id) AS d FROM t) w
SELECT md5(string_agg(word, '')) FROM (SELECT word FROM t ORDER BY many, id) o
SELECT array_agg(many) FROM (SELECT many, sum(i2) FROM t GROUP BY many ORDER BY many DESC) o
SELECT few, sum(i2) FROM t GROUP BY few ORDER BY 2 LIMIT 3
SELECT many, id / 9, rank() OVER (PARTITION BY many ORDER BY id / 9), sum(count(*)) OVER (PARTITION BY many) FROM t GROUP BY 2, 1
SELECT many, sum(d) FROM (SELECT many, wrangle.delta(i2) OVER (PARTITION BY many ORDER BY id) AS d FROM t) w GROUP BY many
\.
SELECT query, compare(query) FROM shapes;

-- These stay with core.
SELECT query, compare(query) ~ '^\d+ rows(, core[^,]*){4}$'
FROM unnest(ARRAY['SELECT count(DISTINCT few) FROM t', 'SELECT few, count(*) FROM t GROUP BY ROLLUP (few)',
                  'SELECT sum(trunc(random())), sum(trunc(random())) FROM t', 'SELECT grouping(few) FROM t GROUP BY few',
                  'SELECT count(*) FROM t GROUP BY few::text::xid',
                  'SELECT few, cardinality(array_agg(id)) FROM (SELECT * FROM t ORDER BY many, id) o GROUP BY few',
                  'SELECT id, sum(1 / (id - 9)) FROM t GROUP BY id ORDER BY id LIMIT 3']) query;

-- Errors and privileges are core's.
SELECT test.error_of(format('SELECT %s FROM t WHERE wrangle.use_engine()', call))
FROM unnest(ARRAY['sum(f8 * 1e305)', 'sum(f4 * 1e36::float4)', 'avg(f8 * 1e200)', 'corr(f8 * 1e200, f4)', 'sum(1 / i2)']) call;
CREATE ROLE regress_engine_groups;
GRANT USAGE ON SCHEMA engine_groups TO regress_engine_groups;
GRANT SELECT ON t TO regress_engine_groups;
REVOKE ALL ON FUNCTION nulls FROM PUBLIC;
SET ROLE regress_engine_groups;
SELECT test.error_of('SELECT nulls(i2) FROM t WHERE wrangle.use_engine()');
RESET ROLE;

-- A cursor can go back, as it can over core's Sort.
SET wrangle.engine = 'all';
BEGIN;
DECLARE sums CURSOR FOR SELECT few, count(*) FROM t GROUP BY few ORDER BY few;
SELECT test.plan_has('DECLARE c CURSOR FOR SELECT few, count(*) FROM t GROUP BY few ORDER BY few', 'WrangleAggregate');
FETCH 3 FROM sums;
FETCH PRIOR FROM sums;
FETCH LAST FROM sums;
COMMIT;

-- Plans.  The window needs no sort of its own.
EXPLAIN (COSTS OFF) SELECT lag(sum(price)) OVER (PARTITION BY few ORDER BY day DESC) FROM t GROUP BY day, few;
SET parallel_setup_cost = 0;
SET min_parallel_table_scan_size = 0;
EXPLAIN (COSTS OFF, VERBOSE) SELECT sum(price), count(*) FILTER (WHERE flag) FROM t;

RESET ALL;
SET client_min_messages = warning;
DROP SCHEMA engine_groups CASCADE;
DROP ROLE regress_engine_groups;
