-- The SQL that a recipe compiles to: its look, its plan and its safety.
CREATE SCHEMA recipe_query;
SET search_path = recipe_query;
SET jit = off;
\pset format unaligned
\pset tuples_only on

CREATE TABLE t (id int PRIMARY KEY, g int, x int, s text, d date);
INSERT INTO t SELECT i, i % 2, i, 's' || i, date '2016-01-01' + i FROM generate_series(1, 4) i;

SELECT $$
window value: PREV(x, 1) group: g order: d
derive value: x * 2 as: 'twice'
window value: PREV(twice, 1), SUM(x) group: g order: d
derive value: window > 1 ? 'up' : ISNULL(window1) ? 'first' : 'down' as: 'trend'
drop col: window, window1, twice
sort order: -d
$$ AS script \gset
SELECT wrangle.recipe('t', :'script');

CREATE FUNCTION plan_lines(query text, pattern text) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
    line text;
BEGIN
    FOR line IN EXECUTE 'EXPLAIN (COSTS OFF) ' || query LOOP
        IF line ~ pattern THEN
            RETURN NEXT trim(line);
        END IF;
    END LOOP;
END $$;

-- The three windows share one sort, and a filter on the group reaches the scan.
SET wrangle.engine = off;
SELECT plan_lines(format('SELECT * FROM (%s) q', wrangle.recipe('t', :'script')), 'Sort Key');
SELECT plan_lines(format('SELECT * FROM (%s) q WHERE g = 1', wrangle.recipe('t', :'script')), 'Scan on t|Filter');
RESET wrangle.engine;

-- Long chains neither blow up nor change their meaning.
SET statement_timeout = '60s';
CREATE FUNCTION first_x(script text, condition text DEFAULT 'id = 1') RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format('SELECT x FROM (%s) q WHERE %s', wrangle.recipe('t', script), condition) INTO STRICT result;
    RETURN result;
END $$;
SELECT first_x(repeat(E'set col: x value: x + x\n', 60)) = (2::numeric ^ 60)::bigint::text;
SELECT first_x(repeat(E'set col: x value: x + x\nkeep row: COUNT() > 0 group: x\n', 60), 'x < 2 ^ 61');
SELECT first_x(repeat(E'set col: x value: x + 1\n', 500));
SELECT first_x(repeat(E'set col: x value: MAX(x) + 1 group: g\ndelete row: x < 0\n', 250));
SELECT first_x(repeat(E'set col: x value: IF(ISNULL(x), \'\', x)\n', 60));
SELECT first_x('set col: x value: ' || repeat('IFNULL(', 60) || 'NEXT(x, 1)' || repeat($$, '')$$, 60));
SELECT first_x('set col: x value: ' || string_agg(format('SUM(x) + %s', i), ' + ') || E'\n' ||
               string_agg(format('set col: x value: x + 0 * COUNT() group: id %% %s', i), E'\n'))
FROM generate_series(1, 30) i;

-- Finished columns travel in bundles, and come out with their values and types.
SELECT wrangle.recipe($$SELECT *, s COLLATE "POSIX" AS label FROM t$$, $$derive value: UPPER(label) as: 'upper'
set col: label value: PREV(label, 1)
derive value: x as: 'c0'$$ ||
    string_agg(format(E'\nderive value: MAX(c%s) + 1 group: g as: c%s', i - 1, i), '') || $$
derive value: c1 + c80 as: 'both'
sort order: -c2, id$$, ties => 'id') AS query
FROM generate_series(1, 80) i \gset
SELECT :'query' ~ 'ROW\(';
CREATE VIEW chained AS :query;
SELECT id, upper, label, pg_collation_for(upper), c1, c2, c30, c80, "both" FROM chained;
SELECT bool_and(value::int = 4 - g + substr(key, 2)::int)
FROM chained, json_each_text(to_json(chained)) WHERE key ~ '^c[1-9]';
SELECT pg_get_viewdef('chained') AS dumped \gset
CREATE VIEW restored AS :dumped
SET wrangle.engine = off;
SELECT id, c30 FROM restored WHERE c3 = 7;
RESET wrangle.engine;
DO $$ BEGIN EXECUTE 'EXPLAIN (VERBOSE) TABLE chained'; END $$;
RESET statement_timeout;

-- Strings and names stay text.
CREATE TABLE "odd ""table"";" ("a""; DROP TABLE t; --" int, "$1 @2" text, "stage_1" int, "b}c" int);
INSERT INTO "odd ""table"";" VALUES (1, 'x', 2, 3);
SELECT wrangle.recipe('"odd ""table"";"', $$
derive value: MERGE([{$1 @2}, '\'); DROP TABLE t; --', "\\", '$1 @2 %s\n  /*', {b\}c}]) as: 'q\'"\n;'
set col: {a"; DROP TABLE t; --} value: ROLLINGSUM($col + stage_1) order: {$1 @2}
rename mapping: [stage_1, 'select'], [{b\}c}, 'ctid']
sort order: {q'"\n;}
$$) AS query \gset
SET standard_conforming_strings = off;
SELECT to_json(q) FROM (:query) q;
RESET standard_conforming_strings;

-- A hostile search_path and another DateStyle change nothing.
SELECT $$
derive value: MERGE([-x + x * x - x / 2 + x % 2, ROUND(POW(x, 2)), UPPER(s), SUBSTRING(s, 0, 1), d,
    DATEADD(d, x, day), DATEDIF(d, '2016-02-01', day), MONTH(d), IN(x, [1, 2]), IFMISSING(PREV(s, 1), '-')], ' ')
keep row: d >= '2016-01-03' && x != 9 && s < 't'
settype col: x type: String
deduplicate
sort order: x
drop col: column1 action: Keep
$$ AS script \gset
SELECT wrangle.recipe('t', :'script') AS query \gset
:query;
DO $$
DECLARE
    real_one record;
BEGIN
    FOR real_one IN
        SELECT oprname, oprleft::regtype AS a, oprright::regtype AS b FROM pg_operator
        WHERE oprnamespace = 'pg_catalog'::regnamespace
          AND oprright::regtype::text IN ('integer', 'bigint', 'numeric', 'text', 'date', 'interval')
          AND oprleft::regtype::text IN ('integer', 'bigint', 'numeric', 'text', 'date', 'double precision')
    LOOP
        EXECUTE format('CREATE OR REPLACE FUNCTION wrong(%s, %s) RETURNS boolean RETURN NULL::boolean',
                       real_one.a, real_one.b);
        EXECUTE format('CREATE OPERATOR %s (LEFTARG = %s, RIGHTARG = %s, FUNCTION = wrong)',
                       real_one.oprname, real_one.a, real_one.b);
    END LOOP;
END $$;
CREATE FUNCTION upper(text) RETURNS text RETURN 'wrong';
CREATE FUNCTION round(numeric) RETURNS numeric RETURN 0;
CREATE DOMAIN text AS int;
CREATE DOMAIN date AS int;
SET search_path = recipe_query, pg_catalog;
SET DateStyle = 'German, DMY';
:query;
SELECT wrangle.recipe('t', :'script') OPERATOR(pg_catalog.=) :'query';
RESET search_path;

SET client_min_messages = warning;
DROP SCHEMA recipe_query CASCADE;
