-- A source or an expression that is written back gives what it gives when it is run as it is.
CREATE SCHEMA step_sources;
SET search_path = step_sources;
\pset format unaligned
\pset tuples_only on

CREATE TABLE a (id int PRIMARY KEY, x int, s varchar(5) COLLATE "C");
CREATE TABLE b (id bigint, x int, y numeric(4, 1));
INSERT INTO a VALUES (1, 10, 'p'), (2, NULL, 'Q'), (3, 10, NULL);
INSERT INTO b VALUES (1, 10, 1.5), (3, NULL, -2), (4, 7, NULL);

-- json, unlike jsonb, keeps both of two fields that share a name.
CREATE FUNCTION rows_of(query text) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
    result text[];
BEGIN
    PERFORM setseed(0);
    EXECUTE format('SELECT array_agg(to_json(q.*)::text ORDER BY to_json(q.*)::text) FROM (%s) q', query) INTO STRICT result;
    RETURN result;
END $$;

-- Each source goes through two steps, since the second reads what the first wrote.
SELECT count(rows_of(source)),
       array_agg(source) FILTER (WHERE rows_of(source) IS DISTINCT FROM
                                       rows_of(wrangle.keep(wrangle.keep(source, 'true'), 'true'))) AS changed
FROM unnest(ARRAY[
    -- unnest of several arrays
    $$SELECT * FROM unnest('{1,2}'::int[], '{x}'::text[]) WITH ORDINALITY AS u (n, t, o)$$,
    $$SELECT * FROM ROWS FROM (unnest('{1,2}'::int[], '{3}'::int[]), generate_series(1, 3)) AS u (p, q, r)$$,
    $$SELECT id, p, q FROM a, unnest(ARRAY[x], ARRAY[s, s]) AS u (p, q)$$,
    -- the names of a row's fields
    'SELECT to_jsonb(k), k.id, (k).x, k IS NULL AS blank FROM a JOIN b USING (id, x) AS k',
    'SELECT k, (SELECT to_jsonb(k)) AS inside FROM a FULL JOIN b USING (id) AS k',
    'SELECT k, count(*) FROM a LEFT JOIN b USING (x) AS k GROUP BY k',
    'SELECT json_agg(k ORDER BY id) FROM a JOIN b USING (id) AS k',
    'SELECT k FROM generate_series(1, 2) n LEFT JOIN (a JOIN b USING (id) AS k) ON n = k.id',
    'SELECT j FROM (a JOIN b USING (id)) j',
    'SELECT j, j.s FROM (a FULL JOIN b ON a.id = b.id) j',
    'SELECT n, j FROM generate_series(1, 2) n LEFT JOIN (a JOIN b USING (id)) j ON n = j.id',
    'SELECT n, r FROM generate_series(1, 2) n LEFT JOIN (SELECT * FROM a, b WHERE a.id = b.id) r ON y = n + 0.5',
    'WITH c AS (SELECT count(*), count(x), 1, 2 FROM a) SELECT c, (SELECT json_agg(c) FROM c) FROM c',
    -- joins that have names
    'SELECT j.*, a.s AS again FROM (a FULL JOIN b USING (id)) j (p, q, r, t), a, LATERAL (SELECT j.p) l',
    'SELECT * FROM a NATURAL LEFT JOIN (SELECT 1 AS z) o',
    -- two results that are written the same
    'SELECT x AS p, x AS q, count(*) FROM a GROUP BY p, ROLLUP (q)',
    'SELECT x + 1 AS p, x + 1 AS q, count(*), rank() OVER (ORDER BY x + 1) FROM a GROUP BY GROUPING SETS (1, 2, (1, 2))',
    'SELECT random() AS p, random() AS q FROM generate_series(1, 9) ORDER BY q LIMIT 2',
    'SELECT DISTINCT ON (q) random() < 0.5 AS p, random() < 0.5 AS q FROM generate_series(1, 30) ORDER BY q, p',
    -- a key whose name a result also has
    'SELECT x AS id FROM a ORDER BY a.id DESC LIMIT 1',
    'SELECT DISTINCT ON (a.id) x AS id FROM a GROUP BY a.id ORDER BY a.id DESC',
    -- records, which take NULLs for equal
    'SELECT ROW(x)::record = ROW(x)::record AS same, CASE (id, x) WHEN (2, NULL::int) THEN 1 END FROM a',
    -- other spellings that change on the way
    $$WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n % 2 + 1 FROM r) CYCLE n SET seen TO 'Y' DEFAULT 'N' USING path TABLE r$$,
    $$SELECT nullif(s, 'p') < 'a' COLLATE "POSIX" AS below, -1::int AS p, -(-2.5::numeric) AS q FROM a$$,
    $$SELECT id FROM a WHERE s IN ('p', 'Q') AND id BETWEEN 1 AND 2 AND (id, x) NOT IN (SELECT 7, 7)$$,
    'SELECT id, sum(y) OVER (ORDER BY id), avg(y) OVER (ORDER BY b.id) FROM b JOIN a USING (id) GROUP BY id, b.id, y ORDER BY b.id'
    ]) AS source;

-- The same for a condition.
SELECT count(rows_of(format('SELECT * FROM a WHERE %s', condition))),
       array_agg(condition) FILTER (WHERE rows_of(format('SELECT * FROM a WHERE %s', condition)) IS DISTINCT FROM
                                          rows_of(wrangle.keep('a', condition))) AS changed
FROM unnest(ARRAY[
    'id IN (SELECT p + q FROM unnest(ARRAY[1, 5], ARRAY[x - 8]) AS u (p, q))',
    $$id IN (SELECT (to_jsonb(k) ->> 'id')::int FROM b JOIN b AS c USING (id) AS k)$$,
    $$to_jsonb(a) ->> 's' = 'p' OR x > -1::int AND s NOT IN ('p', 'z')$$,
    'EXISTS (SELECT FROM (SELECT x AS p, x AS q FROM b GROUP BY p, ROLLUP (q)) g WHERE p = a.x AND q = a.x)'
    ]) AS condition;

-- What cannot be kept is refused, and works as a view.
SELECT 'SELECT r, j::text FROM a FULL JOIN b USING (id), (SELECT 1 AS id) r, (a CROSS JOIN (SELECT) n) j LIMIT 1' AS odd \gset
\set VERBOSITY terse
SELECT wrangle.keep(:'odd', 'true');
SELECT wrangle.keep('a', format('EXISTS (%s)', :'odd'));
\set VERBOSITY default
SELECT wrangle.keep($$WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL TABLE r)
                      CYCLE n SET seen TO date '2024-01-01' DEFAULT date '2024-01-02' USING path TABLE r$$, 'true');
CREATE VIEW odd AS SELECT to_json(r) FROM (:odd) q;
SELECT rows_of(wrangle.keep('odd', 'true'));

SET client_min_messages = warning;
DROP SCHEMA step_sources CASCADE;
