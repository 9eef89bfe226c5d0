CREATE SCHEMA step_safety;
SET search_path = step_safety;
SET DateStyle = ISO;
\pset null NULL
-- As \gexec, without echoing the generated SQL.
\set run '\\set ECHO none \\gexec \\set ECHO all'

CREATE TABLE t (id int, date date, x int);
INSERT INTO t VALUES (1, '2024-01-02', 1), (1, '2024-01-04', 5), (2, '2024-02-01', NULL);

-- The forms of a source
SELECT source, wrangle.keep(source, 'true') LIKE '-- Written by%' AS accepted FROM unnest(ARRAY[
    ' T ', 'step_safety."t";', 'TABLE t;', '(SELECT 1 AS a); -- done', 'VALUES(1)',
    'WITH t AS (SELECT 1) SELECT * FROM t', 'SELECT*FROM"t"']) AS source;

-- A step runs nothing of its source.
CREATE SEQUENCE calls;
CREATE FUNCTION explode() RETURNS int IMMUTABLE LANGUAGE plpgsql AS $$BEGIN RAISE 'ran'; END$$;
SELECT wrangle.delta_kpi('SELECT *, explode(), nextval(''calls''), 1 / 0 AS z FROM t') IS NOT NULL AS written,
       (SELECT is_called FROM calls);

-- Sources that are not one read-only SELECT, and fragments that overreach
CREATE FUNCTION refusal(call text, argument text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE 'SELECT wrangle.' || call USING argument;
    RETURN 'ACCEPTED';
EXCEPTION WHEN OTHERS THEN
    RETURN SQLSTATE || ' ' || SQLERRM;
END $$;
\pset format unaligned
\pset tuples_only on
SELECT refusal($$keep($1, 'true')$$, source) FROM unnest(ARRAY[
    NULL, '', 'nowhere', 'SELECT 1; SELECT 2', 'TABLE t; DROP TABLE t', 'DELETE FROM t RETURNING *',
    'WITH d AS (DELETE FROM t RETURNING *) TABLE d', 'SELECT * INTO copy FROM t',
    'SELECT 1 INTO copy UNION SELECT 2', 'SELECT * FROM t FOR UPDATE',
    'SELECT (SELECT x FROM t FOR SHARE)', 'EXPLAIN SELECT 1', 'SELECT $1', 'SELECT x, x FROM t',
    'SELECT FROM t', 'SELECT 1) a, (SELECT 2']) AS source;
SELECT refusal($$keep('t', $1)$$, condition) FROM unnest(ARRAY[
    NULL, '', 'true;', 'true; DROP TABLE t', 'true UNION SELECT', 'true ORDER BY 1', 'true LIMIT 1',
    'true FOR UPDATE', 'true) OR (true', 'true /*', 'x', 'sum(x) > 1', 'rank() OVER () = 1',
    'generate_series(1, 2) = 1', 'x IN (SELECT x FROM t FOR UPDATE)']) AS condition;
SELECT refusal($$order_by('t', $1)$$, keys) FROM unnest(ARRAY[
    '', 'x,', '1', '''x''', 'x LIMIT 1', 'x; SELECT 1', 'x USING <', 'x, ''open', 'max(x)']) AS keys;
SELECT refusal($$partition('t', $1)$$, compute) FROM unnest(ARRAY[
    '', '*', 'count(*) FROM t', 'DISTINCT count(*)', 'count(*) INTO copy', 'count(*); SELECT 1']) AS compute;
SELECT refusal($$partition('t', 'sum(x)', order_by => 'x', frame => $1)$$, frame) FROM unnest(ARRAY[
    '', 'ORDER BY id ROWS 1 PRECEDING', 'ROWS 1 PRECEDING), v AS (', 'ROWS 1 PRECEDING) --',
    'ROWS 1 PRECEDING) ORDER BY (1', 'DESC ROWS 1 PRECEDING']) AS frame;
SELECT refusal($$fill_gaps('t', fill => $1)$$, fill) FROM unnest(ARRAY[
    '', 'x', 'x = 0 FROM t', 'x = 0; SELECT 1', 'x = 0,']) AS fill;
\pset format aligned
\pset tuples_only off

-- The SQL means the same under look-alikes that come before pg_catalog.
CREATE SCHEMA step_hostile;
CREATE FUNCTION step_hostile.boom(int, int) RETURNS boolean LANGUAGE plpgsql AS $$BEGIN RAISE 'captured'; END$$;
CREATE FUNCTION step_hostile.boom(date, date) RETURNS boolean RETURN step_hostile.boom(1, 1);
CREATE FUNCTION step_hostile.abs(int) RETURNS int RETURN step_hostile.boom(1, 1)::int;
CREATE FUNCTION step_hostile.rank() RETURNS int RETURN 0;
CREATE FUNCTION step_hostile.round(numeric, int) RETURNS int RETURN 0;
CREATE AGGREGATE step_hostile.sum(int) (SFUNC = int4mi, STYPE = int);
CREATE AGGREGATE step_hostile.max(date) (SFUNC = date_smaller, STYPE = date);
SELECT format('CREATE OPERATOR step_hostile.%s (LEFTARG = %s, RIGHTARG = %2$s, FUNCTION = step_hostile.boom)', name, type)
FROM unnest('{=, <, +}'::text[]) AS name, unnest('{int, date}'::text[]) AS type :run
CREATE DOMAIN step_hostile.text AS int;
CREATE DOMAIN step_hostile.date AS int;
CREATE COLLATION step_hostile."C" FROM "POSIX";
CREATE TABLE step_hostile.t ();
CREATE TABLE step_hostile.pg_am ();

CREATE TABLE queries AS SELECT row_number() OVER () AS n, query FROM unnest(ARRAY[
    wrangle.delta_kpi('t', pct => true, digits => -1),
    wrangle.delta_kpi('SELECT id, to_char(date, ''YYYY-MM-DD'') AS date, x::text FROM t', kpis => 'x', grain => 'day'),
    wrangle.partition('t', 'sum(abs(x) + 1), rank()', 'id + 1', 'x::text COLLATE "C"', 'rows 1 + 1 preceding'),
    wrangle.fill_gaps('t', start => '2024-01-01', fill => 'x = id + 1'),
    wrangle.fill_gaps('SELECT id, to_char(date, ''YYYY-MM-DD'') AS date FROM t'),
    wrangle.keep('t', 'date < ''1/3/2024'' AND date + interval ''-1 day +2 hours'' > ''2024-01-01 01:00'''),
    wrangle.keep('t', 'x IN (1, 2) OR x IN (SELECT id FROM t) OR x < ALL (SELECT id FROM t) OR x BETWEEN 5 AND 6'),
    wrangle.keep('t', 'nullif(x, 1) IS DISTINCT FROM 5 AND CASE id WHEN 1 THEN true WHEN 2 THEN x IS NULL END'),
    wrangle.keep('SELECT id, u.x FROM t LEFT JOIN t AS u USING (id) NATURAL JOIN (SELECT 1 AS id) v', 'true'),
    wrangle.keep('SELECT id, date, (SELECT id) AS inside, l.* FROM t FULL JOIN t AS u USING (id, date) FULL JOIN (SELECT 3 AS id) v USING (id),
                  LATERAL (SELECT id AS again) l', 'true'),
    wrangle.keep('SELECT j.id, to_jsonb(k) FROM (t JOIN (SELECT 1 AS id) u USING (id)) j JOIN t USING (date) AS k', 'true'),
    wrangle.keep('SELECT 1 AS one', '''pg_am''::regclass::oid = 2601'),
    wrangle.keep('SELECT amname::text FROM pg_am', 'amname LIKE ''hea%''')]) AS query;

CREATE FUNCTION rows_under(query text, path text, dates text, intervals text) RETURNS jsonb
LANGUAGE plpgsql SET search_path = '' SET DateStyle = ISO SET IntervalStyle = postgres AS $$
DECLARE
    result jsonb;
BEGIN
    PERFORM set_config('DateStyle', dates, true), set_config('IntervalStyle', intervals, true),
            set_config('search_path', path, true);
    EXECUTE pg_catalog.format('SELECT pg_catalog.jsonb_agg(q ORDER BY q) FROM (%s) q', query) INTO result;
    RETURN result;
END $$;
SELECT n, jsonb_array_length(usual) AS rows,
       usual = rows_under(query, 'step_hostile, pg_catalog', 'SQL, DMY', 'sql_standard') AS same
FROM queries, rows_under(query, 'step_safety', 'ISO, MDY', 'postgres') AS usual ORDER BY n;

-- Backslashes stay text.
SELECT wrangle.keep($$SELECT 'a\''b\' AS "c\'", '' AS d$$, $$"c\'" <> '\'$$) AS query \gset
SET standard_conforming_strings = off;
:query;
RESET standard_conforming_strings;

-- An "=" that can be neither written out nor found on every path is refused.
SET search_path = step_hostile, pg_catalog, step_safety;
SELECT refusal($$keep($1, 'true')$$, source) FROM unnest(ARRAY[
    'SELECT nullif(random()::int, 1)', 'SELECT random()::int IS DISTINCT FROM 1', 'SELECT CASE random()::int WHEN 1 THEN 2 END',
    'SELECT j::pg_catalog.text FROM (step_safety.t JOIN step_safety.t AS u USING (id, date)) j']) AS source;

-- The steps themselves find no look-alikes.
SET search_path = step_hostile, pg_catalog;
SELECT wrangle.partition('step_safety.t', 'sum(x), rank()', 'id', 'date') :run
SELECT wrangle.create_view('step_safety.v', wrangle.delta_kpi('step_safety.t'), true);
SELECT wrangle.create_view('step_safety.v', wrangle.delta_kpi('step_safety.t'), true, true);
SET search_path = step_safety;
TABLE v;

-- Rewriting a source keeps its rows and types, whatever syntax it has.
CREATE FUNCTION is_faithful(source text) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE 'CREATE TEMP TABLE direct AS ' || source;
    EXECUTE 'CREATE TEMP TABLE nested AS ' || wrangle.keep(wrangle.keep(source, 'true'), 'true');
    RETURN (SELECT array_agg(direct::text ORDER BY direct::text) FROM direct) =
           (SELECT array_agg(nested::text ORDER BY nested::text) FROM nested)
       AND (SELECT count(DISTINCT types) = 1
            FROM (SELECT array_agg((attname, atttypid, atttypmod) ORDER BY attnum)::text AS types
                  FROM pg_attribute WHERE attrelid IN (to_regclass('direct'), to_regclass('nested'))
                  GROUP BY attrelid) tables);
END $$;
CREATE TEMP TABLE scratch AS SELECT 1 AS id, 'a'::varchar(3) AS s;
CREATE FUNCTION unfaithful(sources text[]) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
    source text;
BEGIN
    FOREACH source IN ARRAY sources LOOP
        IF is_faithful(source) IS NOT TRUE THEN
            RETURN NEXT source;
        END IF;
        DROP TABLE direct, nested;
    END LOOP;
END $$;
SELECT unfaithful(ARRAY[
    'SELECT -x AS a, 2 + 3 * x AS b, (2 + 3) * x AS c, -2 ^ 2 AS d, 0.1::float8 + 0.2 AS e FROM t',
    'SELECT nullif(s, ''b''), CASE s WHEN ''a'' THEN 1 END AS c, CASE id WHEN 1.0 THEN 2 END AS d, scratch AS r FROM scratch',
    'SELECT a IS DISTINCT FROM b AS d, a IS NOT DISTINCT FROM b AS s, nullif(a, b) FROM unnest(''{1,2,NULL}''::int[]) a, unnest(''{1,NULL}''::int[]) b',
    'SELECT t IS DISTINCT FROM u AS r, (t.id, t.x) IS DISTINCT FROM (u.id, u.x) AS p, (t.id, t.x) < (u.id, u.x) AS l FROM t, t AS u',
    'SELECT nullif(generate_series(1, 2), 1), nullif(setval(''calls'', 5), 0) AS v',
    'SELECT ' || repeat('nullif(', 40) || 'x' || repeat(', 1)', 40) || ' FROM t',
    'SELECT nullif(id, 1), nullif(sum(x), 0) AS s FROM t GROUP BY ROLLUP (nullif(id, 1)) HAVING nullif(id, 1) IS DISTINCT FROM 7',
    'SELECT * FROM t RIGHT JOIN scratch USING (id) JOIN (SELECT 1 AS id, 2 AS z) o USING (id)',
    'SELECT * FROM t FULL JOIN scratch USING (id)',
    'SELECT id, count(*), rank() OVER (ORDER BY id) FROM t NATURAL FULL JOIN (SELECT 7::int8 AS id) b GROUP BY id HAVING id > 1 ORDER BY id',
    'SELECT * FROM (SELECT 2.0 AS id) a LEFT JOIN (t FULL JOIN scratch USING (id)) USING (id) WHERE EXISTS (SELECT WHERE id = 2)',
    'SELECT to_jsonb(j) AS j, k.x FROM (t FULL JOIN scratch USING (id)) j JOIN t USING (x) AS k',
    'SELECT j.* FROM (t JOIN scratch USING (id)) j, LATERAL (SELECT j.id) l',
    'WITH RECURSIVE r (n) AS (SELECT 1 UNION SELECT n + 1 FROM r WHERE n < 3) SELECT * FROM r, scratch',
    'SELECT extract(year FROM date), trim(date::text), date::text SIMILAR TO ''2%'' AS m, left(''ab'', 1) FROM t TABLESAMPLE bernoulli (100)',
    'SELECT * FROM json_to_record(''{"a": "b"}'') AS j (a text COLLATE "C")',
    'SELECT DISTINCT ON (id) id, x AS date, ARRAY(SELECT 1), sum(x) OVER (ORDER BY date USING >) FROM t ORDER BY id, t.date DESC',
    'VALUES (NULL, ''a''), (NULL, E''\\'')']);

-- Privileges and row security are the reader's, and errors show only their rows.
CREATE ROLE regress_step_reader;
GRANT USAGE ON SCHEMA step_safety TO regress_step_reader;
CREATE TABLE guarded (id text, date text, x text);
INSERT INTO guarded VALUES ('mine', '2024-01-01', '1'), ('mine', '2024-01-02', '3'), ('secret', '1/4/16', 'secret');
ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON guarded USING (id = 'mine');
GRANT SELECT ON guarded TO regress_step_reader;
GRANT SELECT (id, date) ON t TO regress_step_reader;
SET ROLE regress_step_reader;
SELECT wrangle.keep(wrangle.delta_kpi('guarded', kpis => 'x'), 'x::int > 0') :run
SELECT wrangle.partition('guarded', 'count(*), row_number()', order_by => 'date') :run
SELECT wrangle.delta_kpi('t') :run
SELECT wrangle.fill_gaps('SELECT id, date FROM t') :run
SELECT wrangle.keep('step_hostile.t', 'true');
\set VERBOSITY terse
SELECT wrangle.create_view('mine', 'TABLE guarded');
RESET ROLE;

SET client_min_messages = warning;
DROP SCHEMA step_safety, step_hostile CASCADE;
DROP ROLE regress_step_reader;
