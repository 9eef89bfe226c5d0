-- header, rename, select, and the verbs that make several rows or columns of one.
CREATE SCHEMA recipe_reshape;
SET search_path = recipe_reshape;
SET jit = off;
SET DateStyle = ISO;
\pset format unaligned
\pset tuples_only on

CREATE TABLE file (line bigint GENERATED ALWAYS AS IDENTITY, a text, b text, c text, d text);
INSERT INTO file (a, b, c, d) VALUES (U&'\FEFFZip Code', NULL, 'x"; --', 'zip code'), ('02134', '1', '5', 'p'), ('10001', '2', '10', 'q');
SELECT script, test.recipe('file', script) FROM unnest(ARRAY[
    'header', 'header sanitize: true', 'header sourcerownumber: 2', E'delete row: line == 1\nheader', E'sort order: -line\nheader\nselect values: line, q',
    E'header\nselect values: [$sourcerownumber, n], [{x"; --} * 2, twice], Zip_Code1',
    $$rename type: header method: multi sourcerownumbers: 1,2 separator: '-' filltype: true$$,
    'header sourcerownumber: 9', E'keep row: false\nheader',
    $$rename col: a, b prefix: 'x_'$$, $$rename type: suffix col: d suffix: ' 1'$$, 'rename type: upper',
    E'header\nrename type: clean', E'header\nrename type: keepLeft col: * keepIndex: 2', E'header\nrename type: keepRight keepIndex: 3'
]) script;
SELECT test.recipe('SELECT a FROM file ORDER BY a', 'header');
-- The column that numbers the rows keeps its name after a select, as after a drop.
SELECT test.recipe('file', E'select values: line, a\nheader') = test.recipe('file', E'drop col: b, c, d\nheader');

-- Names of any length
SELECT repeat('é', 40) AS long \gset
SELECT test.recipe('SELECT 1 AS a', replace(script, '@', :'long')) FROM unnest(ARRAY[
    E'derive value: a + 1 as: @x\nderive value: @x + 1 as: @y\nderive value: 4 as: ' || repeat('é', 31),
    E'derive value: a + 1 as: @x\nrename type: findAndReplace col: * on: \'@\' with: \'\'',
    E'derive value: 2 as: A\nderive value: a + 2 as: a']) script;
SELECT test.recipe(format('SELECT 1 AS %s', repeat('q', 63)), format('select values: [%s, short]', repeat('q', 90)));

CREATE TABLE wide (id int PRIMARY KEY, key text, jan text, feb text, n int, day date);
INSERT INTO wide VALUES (1, 'k', '10', '9', 5, '2024-01-02'), (2, 'l', '', NULL, NULL, NULL);
SELECT test.recipe_equals('wide', 'unpivot col: jan~n groupEvery: 1',
    $$SELECT id, key, day, 'jan' AS key1, jan AS value FROM wide UNION ALL SELECT id, key, day, 'feb', feb FROM wide
      UNION ALL SELECT id, key, day, 'n', n::text FROM wide$$);
SELECT test.recipe('wide', script) FROM unnest(ARRAY[
    E'select values: n, day\nunpivot col: *',
    E'select values: jan~n\nunpivot col: * groupEvery: 2',
    E'select values: jan, feb\nunpivot col: feb, jan\nwindow ROWNUMBER(), MAX(value), $sourcerownumber',
    E'select values: [PREV(n + 1, 1), a], [NEXT(n, 1), b]\nunpivot col: *\nset col: value value: ISNULL(value)',
    E'nest col: jan, n into: array as: both\nnest col: key, day into: \'obj\'\ndrop col: id, key, jan, feb, n, day',
    E'groupby value: LIST(id)\nflatten col: list_id\nset col: list_id value: list_id + 1',
    E'select values: [ROLLINGLIST(id), ids]\nflatten col: ids']) script;

CREATE TABLE docs (id int PRIMARY KEY, list text, object text);
INSERT INTO docs VALUES (1, '["10", 9, {"k": [1]}]', '{"k": "v", "K": 2, "a": {"b": [7, 8]}, "x.y": 1}'), (2, '[]', '{}'), (3, '', NULL);
SELECT test.recipe('docs', script) FROM unnest(ARRAY[
    E'drop col: object\nflatten col: list\nderive value: ROWNUMBER() as: n',
    E'drop col: list\nunnest col: object keys: \'k\', \'K\', \'a.b[-1]\', \'x.y\', \'no\'\ndrop col: object',
    E'drop col: object\nunnest col: list keys: \'[0]\', \'[1]\' pluck: true markLineage: true\nderive value: list_0 - list_1',
    E'drop col: list\nunnest col: object keys: \'a\', \'x.y\' pluck: true',
    E'unnest col: list keys: \'[-1]\'\nselect values: {-1}',
    'flatten col: object', 'flatten col: id', $$unnest col: list keys: 'k'$$, $$unnest col: list keys: '[0]', '[-1]' pluck: true$$]) script;

-- A file in one cell gives the same rows, whatever its line ends.
SELECT DISTINCT test.recipe(format('SELECT %L::text AS column1', U&'\FEFF' || replace('name|"a|b"|""|last|', '|', ending)),
    format(E'splitrows col: column1 on: \'%s\' quote: \'"\' quoteEscapeChar: \'"\'\nheader\nselect values: [$sourcerownumber, n], [LEFT(name, 2), name]', named))
FROM unnest(ARRAY[E'\n', E'\r\n', E'\r']) ending, unnest(ARRAY['\n', '\r\n', '\r']) named;
SELECT test.recipe(format('SELECT %L::text AS c', file), 'splitrows col: c ' || options) FROM (VALUES
    ('a;;b;;;;é', $$on: ';;'$$), ('"a\";b";c', $$on: ';' quote: '"' quoteEscapeChar: '\\'$$),
    ('a;5" pipe;b', $$on: ';' quote: '"'$$), ('a', $$on: ''$$), ('a', 'on: /;/')) AS cases (file, options);
SELECT test.recipe('file', E'load location: \'id://7\'\n-- Each row is a line already.\nsplitrows col: a on: \'\\n\'\nheader\nselect values: line');
SELECT test.recipe('SELECT a FROM file ORDER BY a', E'splitrows col: a on: \'\\n\'\nheader');

SET client_min_messages = warning;
DROP SCHEMA recipe_reshape CASCADE;
