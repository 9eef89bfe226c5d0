-- Text that a recipe uses as numbers and dates, with no settype.
CREATE SCHEMA recipe_text;
SET search_path = recipe_text;
SET jit = off;
SET DateStyle = ISO;
\pset format unaligned
\pset tuples_only on

CREATE TABLE t (id int PRIMARY KEY, price text, day text, due text, tagged text, flag text);
INSERT INTO t VALUES (1, '1,200.50', '31/01/2024', '2024-02-03', 'n9', 'yes'), (2, '07.0', '01/03/2024', '2024-03-02', 'n10', 'no'),
                     (3, 'N/A', NULL, '', NULL, NULL);
SELECT formula, test.recipe('t', format('select values: id, [%s, r]', formula)) FROM unnest(ARRAY[
    'price', 'price * 2', 'MAX(price)', 'MAX(day)', '(due - day) / 86400000 > 2', 'DATEADD(day, 1, month)', 'DATEADD(due, 1, day)',
    'DATEADD(day, 1, hour)', 'DATEADD(due, SUBSTRING(tagged, 1, 9), day)', 'MAX(SUBSTRING(tagged, 1, 9))',
    'MONTH(TRIM(day))', $$TRIM(day) > '2024-02-01'$$, $$day == ''$$, $$due != ''$$, $$IN(tagged, ['', 'n9'])$$,
    'IF(flag, 1, 0)', 'IF(id - 1, 1, 0)', $$IFMISSING(price, 0) + 1$$, 'MONTH(RIGHT(day, 7))', $$MONTH(MERGE(['1/', id, '/2024']))$$]) formula;
SELECT test.recipe('t', E'settype col: price type: Float\nsettype col: day type: Datetime\nselect values: price, day');

-- The hint for an ambiguous column works when pasted.
\set doubtful 'SELECT ''1/4/16 9:05 PM'' AS d, ''1,234'' AS n'
SELECT test.recipe(:'doubtful', script) FROM unnest(ARRAY['derive value: DAY(d)', 'derive value: n + 1']) script;
SELECT test.recipe(:'doubtful', substring(test.recipe(:'doubtful', script) FROM '(settype.*) \(or'))
FROM unnest(ARRAY['derive value: DAY(d)', 'derive value: n + 1']) script;

-- With no rows, the use decides.
CREATE TABLE empty (LIKE t);
SELECT test.recipe('empty', $$select values: [price * 2, a], [YEAR(day), b], [MAX(due), c],
    [DATE(2024, 1, 1) - due, d], [TRIM(price) > 5, e], [IF(flag, 1, 0), f], [LIST(tagged), g]
    flatten col: c$$);

-- A value that does not fit
CREATE TABLE dirty AS SELECT * FROM (VALUES ('1', '13/01/2024', '[1]'), ('20', '14/01/2024', '[2]'), ('oops', 'never', 'x')) v (n, d, a);
SELECT script, rule, test.recipe('dirty', script, mismatched => rule)
FROM unnest(ARRAY['select values: n, [n + 1, r]', 'select values: [DAY(d), r]', E'settype col: n type: Integer\nselect values: n',
                  E'flatten col: a\nselect values: a', E'filter col: n greaterThan: 5 action: Keep\nselect values: n',
                  E'filter col: d mismatched: Datetime action: Delete\nselect values: [DAY(d), r]']) script,
     unnest(ARRAY['error', 'NULL']) rule;
SELECT test.recipe('dirty', 'deduplicate', mismatched => 'skip');

-- A look sees the rows that the recipe has kept, and goes on until it is settled.
CREATE TABLE long AS
SELECT i, CASE WHEN i > 2900 THEN 'size' ELSE 'color' END AS kind, CASE WHEN i > 2900 THEN (i - 2900)::text ELSE 'red' END AS value,
       CASE WHEN i = 3000 THEN '25/02/2024' ELSE '01/02/2024' END AS day
FROM generate_series(1, 3000) i;
SELECT test.recipe('long', E'keep row: kind == \'size\'\ngroupby value: MAX(value), MAX(TRIM(value))');
SELECT test.recipe('long', 'groupby value: MIN(MONTH(TRIM(day)))');

-- However many steps look at computed text, the table is read once.
BEGIN;
SELECT pg_stat_get_xact_numscans('long'::regclass) AS scans \gset
SELECT wrangle.recipe('long', E'derive value: MERGE([i + COUNT()]) as: n\n' || repeat(E'set col: n value: MERGE([n + 1])\nkeep row: n > 0\n', 100)) AS query \gset
SELECT pg_stat_get_xact_numscans('long'::regclass) - :scans;
COMMIT;
SELECT min(n::int), max(n::int) FROM (:query) q;

SET client_min_messages = warning;
DROP SCHEMA recipe_text CASCADE;
